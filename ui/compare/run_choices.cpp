#include "ui/compare/run_choices.h"

#include "core/report/pivot.h"

namespace poolbench {

void RunChoices::set(RunSelection runs, const QStringList& keys) {
  beginResetModel();
  runs_ = std::move(runs);
  std::ranges::reverse(runs_.runs);
  keys_ = keys;
  endResetModel();
}

int RunChoices::rowOf(RunId id) const {
  const auto found = std::ranges::find(runs(), id, &RunRecord::id);
  return found == runs().end() ? -1 : static_cast<int>(found - runs().begin());
}

int RunChoices::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(runs().size());
}

QVariant RunChoices::data(const QModelIndex& index, int role) const {
  if (role != Qt::DisplayRole) return {};
  const RunRecord& run = *runs()[index.row()];
  QStringList keys = keys_;
  QStringList parts{runTitle(run), decimalText(run.mean)};
  if (keys.removeOne(kDatasetAxis)) parts.append(datasetTitle(run.datasetName, run.synthetic));
  if (!keys.isEmpty()) parts.append(settingsSummary(run, keys));
  return parts.join(" · ");
}

}  // namespace poolbench

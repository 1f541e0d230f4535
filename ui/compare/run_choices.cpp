#include "ui/compare/run_choices.h"

#include "ui/common/labels.h"

namespace poolbench {

RunChoices::Offer RunChoices::offerOf(const StoredRuns& stored) {
  Offer offer{{stored, finishedOnly(refsTo(*stored))}};
  std::ranges::reverse(offer.selection.runs);
  std::map<Digest, RunRefs> byDataset;
  for (const RunRecord* run : offer.selection.runs) byDataset[run->fingerprint].push_back(run);
  for (const auto& [dataset, runs] : byDataset) offer.keys[dataset] = differingSettings(runs);
  return offer;
}

void RunChoices::set(Offer offer) {
  beginResetModel();
  offer_ = std::move(offer);
  endResetModel();
}

void RunChoices::tellApart(int firstRow, int secondRow) {
  leadingKeys_ = differingSettings({runs()[firstRow], runs()[secondRow]});
  emit dataChanged(index(0), index(rowCount() - 1));
}

int RunChoices::rowOf(RunId id) const {
  const auto found = std::ranges::find(runs(), id, &RunRecord::id);
  return found == runs().end() ? -1 : static_cast<int>(found - runs().begin());
}

int RunChoices::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(runs().size());
}

QVariant RunChoices::data(const QModelIndex& index, int role) const {
  if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
  const RunRecord& run = *runs()[index.row()];
  QStringList keys = offer_.keys.at(run.fingerprint);
  std::stable_partition(keys.begin(), keys.end(),
                        [this](const QString& key) { return leadingKeys_.contains(key); });
  QStringList parts{runTitle(run), decimalText(run.mean)};
  if (!keys.isEmpty()) parts.append(settingsSummary(run, keys));
  if (offer_.keys.size() > 1) parts.append(datasetTitle(run.datasetName, run.synthetic));
  return role == Qt::DisplayRole ? parts.join(" · ") : plainToolTip(parts.join('\n'));
}

}  // namespace poolbench

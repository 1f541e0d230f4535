#include "core/report/run_table.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

bool onOneDataset(const RunRefs& runs) {
  return std::ranges::all_of(
      runs, [&](const RunRecord* run) { return run->fingerprint == runs.front()->fingerprint; });
}

QString statusOf(const RunRecord& run) {
  return run.converged ? statusLabel(run.status) : Text::tr("not converged");
}

QStringList everySetting(const RunRefs& runs) {
  QStringList keys;
  for (const SettingSpec& spec : settingTable()) keys.append(spec.key);
  keys += differingSettings(runs);
  keys.removeDuplicates();
  return keys;
}

ValueRank rankOfRun(const RunRecord& run, const RunColumn& column) {
  switch (column.kind) {
    case RunColumn::Kind::Score:
      return {run.mean, {}};
    case RunColumn::Kind::Seconds:
      return {run.totalSeconds(), {}};
    case RunColumn::Kind::Id:
      return {static_cast<double>(run.id), {}};
    default:
      return valueRank(column.heading.key, runCell(run, column).text.toCaseFolded());
  }
}

bool runMatches(const RunRecord& run, const QString& word) {
  const auto within = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
  if (within(run.name) || within(run.note) || within(run.datasetName) || within(statusOf(run)) ||
      word == QString::number(run.id)) {
    return true;
  }
  const qsizetype equals = word.indexOf('=');
  return std::ranges::any_of(run.settings, [&](const auto& setting) {
    if (equals < 0) return within(setting.second);
    return setting.first.endsWith(QStringView(word).first(equals), Qt::CaseInsensitive) &&
           setting.second.compare(QStringView(word).sliced(equals + 1), Qt::CaseInsensitive) == 0;
  });
}

}  // namespace

std::vector<RunColumn> runColumns(const RunRefs& runs, bool allSettings) {
  using enum RunColumn::Kind;
  constexpr auto number = Column::Kind::Number;
  const auto any = [&](auto test) { return std::ranges::any_of(runs, test); };

  std::vector<RunColumn> columns{{Id, {Text::tr("Run"), number}}};
  if (any([](auto* run) { return !run->name.isEmpty(); })) {
    columns.push_back({Name, {Text::tr("Name")}});
  }
  if (allSettings || !onOneDataset(runs)) columns.push_back({Dataset, {Text::tr("Dataset")}});
  for (const QString& key : allSettings ? everySetting(runs) : differingSettings(runs)) {
    columns.push_back({Setting, {settingTitle(key), Column::Kind::Text, key}});
  }
  columns.push_back({Score, {metricTitle(runs), number}});
  columns.push_back({Length, {Text::tr("Length"), number}});
  columns.push_back({Seconds, {Text::tr("Time (s)"), number}});
  if (any([](auto* run) { return run->tried > 0; })) {
    columns.push_back({Tried, {Text::tr("Tried"), number}});
  }
  if (any([](auto* run) { return run->status != RunStatus::Done || !run->converged; })) {
    columns.push_back({Status, {Text::tr("Status")}});
  }
  if (any([](auto* run) { return !run->note.isEmpty(); })) {
    columns.push_back({Note, {Text::tr("Note")}});
  }
  return columns;
}

Cell runCell(const RunRecord& run, const RunColumn& column) {
  using enum RunColumn::Kind;
  const bool done = run.status == RunStatus::Done;
  switch (column.kind) {
    case Id:
      return {QString::number(run.id)};
    case Name:
      return {run.name};
    case Dataset:
      return {datasetTitle(run.datasetName, run.synthetic)};
    case Setting:
      return {settingOf(run, column.heading.key)};
    case Score:
      return scoreCell(run);
    case Length:
      return {done ? QString::number(run.dimensions) : ""};
    case Seconds:
      return {done ? decimalText(run.totalSeconds(), 1) : ""};
    case Tried:
      return {run.tried > 0 ? QString::number(run.tried) : ""};
    case Status:
      return {statusOf(run)};
    case Note:
      break;
  }
  return {run.note};
}

const RunRecord* bestRun(const RunRefs& runs) {
  const RunRefs finished = finishedOnly(runs);
  if (finished.size() < 2 || !onOneDataset(finished)) return nullptr;
  return *std::ranges::max_element(finished, {}, &RunRecord::mean);
}

Table runTable(const RunRefs& runs, bool allSettings) {
  const std::vector<RunColumn> columns = runColumns(runs, allSettings);
  const RunRecord* best = bestRun(runs);
  Table table;
  table.title = !runs.empty() && onOneDataset(runs)
                    ? datasetTitle(runs.front()->datasetName, runs.front()->synthetic)
                    : Text::tr("Runs");
  for (const RunColumn& column : columns) table.columns.push_back(column.heading);
  for (const RunRecord* run : runs) {
    std::vector<Cell>& row = table.rows.emplace_back();
    for (const RunColumn& column : columns) {
      row.push_back(runCell(*run, column));
      row.back().best = best && column.kind == RunColumn::Kind::Score && run->mean == best->mean;
    }
  }
  return table;
}

void sortRuns(RunRefs& runs, const RunColumn& column, Qt::SortOrder order) {
  using enum RunColumn::Kind;
  std::vector<std::pair<ValueRank, const RunRecord*>> ranked;
  ranked.reserve(runs.size());
  for (const RunRecord* run : runs) ranked.emplace_back(rankOfRun(*run, column), run);
  std::stable_sort(ranked.begin(), ranked.end(), [order](const auto& left, const auto& right) {
    return order == Qt::AscendingOrder ? left.first < right.first : right.first < left.first;
  });
  std::ranges::transform(ranked, runs.begin(), [](const auto& entry) { return entry.second; });
  if (column.kind == Score || column.kind == Length || column.kind == Seconds) {
    std::stable_partition(runs.begin(), runs.end(),
                          [](auto* run) { return run->status == RunStatus::Done; });
  }
}

RunRefs filterRuns(RunRefs runs, const QString& words) {
  for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts)) {
    std::erase_if(runs, [&](const RunRecord* run) { return !runMatches(*run, word); });
  }
  return runs;
}

}  // namespace poolbench

#include "core/report/run_facts.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {

RunRefs refsTo(std::span<const RunRecord> runs) {
  RunRefs refs;
  refs.reserve(runs.size());
  for (const RunRecord& run : runs) refs.push_back(&run);
  return refs;
}

RunRefs finishedOnly(RunRefs runs) {
  std::erase_if(runs, [](const RunRecord* run) { return run->status != RunStatus::Done; });
  return runs;
}

QStringList differingSettings(const RunRefs& runs) {
  std::vector<const SettingValues*> all;
  all.reserve(runs.size());
  for (const RunRecord* run : runs) all.push_back(&run->settings);
  return differingKeys(all);
}

QString settingOf(const RunRecord& run, const QString& key) {
  const auto found = run.settings.find(key);
  return found == run.settings.end() ? QString() : found->second;
}

QString settingTitle(const QString& key) {
  const SettingSpec* spec = findSetting(key);
  return spec ? settingLabel(*spec) : key;
}

ValueRank valueRank(const QString& key, const QString& value) {
  bool isNumber = false;
  const double number = value.toDouble(&isNumber);
  if (isNumber && !std::isnan(number)) return {number, {}};
  // No setting is negative, which leaves those ranks to the words.
  const SettingSpec* spec = findSetting(key);
  const qsizetype word = spec ? spec->words.indexOf(value) : -1;
  if (word >= 0) return {static_cast<double>(word - spec->words.size()), {}};
  return {std::numeric_limits<double>::infinity(), value};
}

QString datasetTitle(const QString& name, bool synthetic) {
  const bool saysSo = name.contains("synthetic", Qt::CaseInsensitive);
  return synthetic && !saysSo ? Text::tr("%1 (synthetic)").arg(name) : name;
}

QString metricTitle(Metric metric) {
  return metric == Metric::Accuracy ? Text::tr("Accuracy (%)") : Text::tr("mAP (%)");
}

QString metricTitle(const RunRefs& runs) {
  const Metric first = runs.empty() ? Metric::Accuracy : runs.front()->metric;
  const bool mixed = std::ranges::any_of(runs, [&](auto* run) { return run->metric != first; });
  return mixed ? Text::tr("Accuracy or mAP (%)") : metricTitle(first);
}

Cell scoreCell(const RunRecord& run) {
  if (run.status != RunStatus::Done) return {};
  return {decimalText(run.mean), run.splitScores.size() > 1 ? decimalText(run.deviation) : ""};
}

QString runTitle(const RunRecord& run) {
  const QString id = QString::number(run.id);
  return run.name.isEmpty() ? Text::tr("Run %1").arg(id)
                            : Text::tr("Run %1 (%2)").arg(id, run.name);
}

QString settingsSummary(const RunRecord& run, const QStringList& keys) {
  QStringList parts;
  for (const QString& key : keys) parts.append(describedValue(key, settingOf(run, key)));
  return parts.join(", ");
}

QString describedValue(const QString& key, const QString& value) {
  static const QStringList vague{"", "auto", "none", "true", "false"};
  const SettingSpec* spec = findSetting(key);
  const bool named = !spec || spec->type == SettingType::Choice ||
                     spec->type == SettingType::Choices || spec->type == SettingType::Layout;
  return named && !vague.contains(value) ? value : settingTitle(key) + ' ' + value;
}

}  // namespace poolbench

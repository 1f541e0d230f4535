#include "core/settings/command_line.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/settings/presets.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

QString commandLineOf(const QString& source, const SettingValues& values,
                      const std::vector<SweepAxis>& axes) {
  const Preset& start = nearestPreset(values);
  QStringList words{"poolbench", "run"};
  if (!source.isEmpty()) words << (source.startsWith('-') ? "./" + source : source);
  words << "--preset" << start.name;
  for (const QString& key : differingKeys({&start.settings.values(), &values})) {
    const bool swept = std::ranges::find(axes, key, &SweepAxis::key) != axes.end();
    if (!swept && values.contains(key)) words << "--set" << key + '=' + values.at(key);
  }
  for (const SweepAxis& axis : axes) words << "--set" << axis.key + '=' + axis.values.join(',');
  std::ranges::transform(words, words.begin(), shellQuoted);
  return words.join(' ');
}

}  // namespace

QString shellQuoted(const QString& word) {
  static const QRegularExpression plain(R"(\A[A-Za-z0-9_@+=:,./-]+\z)");
  if (plain.match(word).hasMatch()) return word;
  return '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

QString runCommandLine(const QString& datasetSource, const SettingValues& values) {
  return commandLineOf(datasetSource, values, {});
}

QString runCommandLine(const QString& datasetSource, const Sweep& sweep) {
  return commandLineOf(datasetSource, sweep.base().values(), sweep.axes());
}

}  // namespace poolbench

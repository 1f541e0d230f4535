#include "core/settings/setting_lookup.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/compute/errors.h"
#include "core/settings/setting_value.h"

namespace poolbench {
namespace {

int editDistance(const QString& from, const QString& to) {
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const QChar letter : from) {
    int diagonal = row[0]++;
    for (qsizetype i = 1; i <= to.size(); ++i) {
      const int best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter != to[i - 1])});
      diagonal = std::exchange(row[i], best);
    }
  }
  return row.back();
}

/// A key typed without its table, such as `stride`, is nearest to the key that ends in it.
QString nearestKey(const QString& typed) {
  QStringList keys;
  for (const SettingSpec& spec : settingTable()) {
    keys << spec.key;
    if (!typed.contains('.')) keys << spec.key.section('.', 1);
  }
  const qsizetype nearest = keys.indexOf(nearestWord(typed, keys));
  return keys[nearest].contains('.') ? keys[nearest] : keys[nearest - 1];
}

void insertDifferences(const SettingValues& first, const SettingValues& second,
                       std::set<QString>& keys) {
  auto left = first.begin();
  auto right = second.begin();
  while (left != first.end() || right != second.end()) {
    if (left != first.end() && right != second.end() && left->first == right->first) {
      if (left->second != right->second) keys.insert(left->first);
      ++left;
      ++right;
    } else if (right == second.end() || (left != first.end() && left->first < right->first)) {
      keys.insert((left++)->first);
    } else {
      keys.insert((right++)->first);
    }
  }
}

}  // namespace

const SettingSpec* findSetting(const QString& key) {
  const auto found = std::ranges::find(settingTable(), key, &SettingSpec::key);
  return found == settingTable().end() ? nullptr : &*found;
}

const SettingSpec& settingSpec(const QString& key) {
  if (const SettingSpec* spec = findSetting(key.trimmed().toLower())) return *spec;
  throw InputError(
      Text::tr("There is no setting \"%1\". The nearest is %2.").arg(key, nearestKey(key)));
}

QString settingLabel(const SettingSpec& spec) {
  return QCoreApplication::translate("Settings", spec.label);
}

QString settingHelp(const SettingSpec& spec) {
  return QCoreApplication::translate("Settings", spec.help);
}

QString settingRange(const SettingSpec& spec) {
  const QString low = numberText(spec.minimum);
  const QString high = numberText(spec.maximum);
  const auto orWords = [&](const QString& range) {
    if (spec.words.isEmpty()) return range;
    return Text::tr("%1, or %2").arg(spec.words.join(", "), range);
  };
  switch (spec.type) {
    case SettingType::Integer:
      return orWords(Text::tr("a whole number from %1 to %2").arg(low, high));
    case SettingType::Number:
      return orWords(Text::tr("a number from %1 to %2").arg(low, high));
    case SettingType::Flag:
      return "true, false";
    case SettingType::Choice:
      return spec.words.join(", ");
    case SettingType::Integers:
      return orWords(Text::tr("whole numbers from %1 to %2, joined by +").arg(low, high));
    case SettingType::Choices:
      return Text::tr("%1, or several joined by +").arg(spec.words.join(", "));
    case SettingType::Layout:
      return orWords(Text::tr("a layout such as 1x1+3x3@2x2"));
    case SettingType::Layouts:
      return orWords(Text::tr("layouts joined by /"));
    case SettingType::Folder:
      return orWords(Text::tr("a folder"));
  }
  return {};
}

QStringList differingKeys(const std::vector<const SettingValues*>& all) {
  std::set<QString> differing;
  for (std::size_t i = 1; i < all.size(); ++i) insertDifferences(*all[i - 1], *all[i], differing);
  QStringList keys;
  for (const SettingSpec& spec : settingTable()) {
    if (differing.erase(spec.key) > 0) keys << spec.key;
  }
  return keys + QStringList(differing.begin(), differing.end());
}

QStringList differingKeys(std::span<const Settings> all) {
  std::vector<const SettingValues*> values;
  values.reserve(all.size());
  for (const Settings& settings : all) values.push_back(&settings.values());
  return differingKeys(values);
}

QString nearestWord(const QString& word, const QStringList& candidates) {
  constexpr int kLongestWord = 100;
  const QString typed = word.left(kLongestWord).toLower();
  const auto nearest = std::ranges::min_element(
      candidates, {}, [&](const QString& other) { return editDistance(typed, other.toLower()); });
  return nearest == candidates.end() ? QString() : *nearest;
}

}  // namespace poolbench

#include "core/settings/setting_value.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <cmath>
#include <set>

#include "core/compute/errors.h"
#include "core/pooling/layout.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

[[noreturn]] void refuseValue(const SettingSpec& spec, const QString& value) {
  QString message =
      Text::tr("%1 cannot be \"%2\". It takes %3.").arg(spec.key, value, settingRange(spec));
  if (value.contains(',')) {
    message += ' ' + Text::tr("One value holds no comma: write decimals with a point.");
  }
  throw InputError(message);
}

QString plainWord(const QString& value) {
  QString word = value.trimmed().toLower();
  if (word == "yes" || word == "on") return "true";
  if (word == "no" || word == "off") return "false";
  if (word == "infinity") return "inf";
  return word;
}

double numberInRange(const SettingSpec& spec, const QString& text) {
  bool read = false;
  const double number = text.toDouble(&read);
  const bool fits = read && number >= spec.minimum && number <= spec.maximum &&
                    (spec.type == SettingType::Number || number == std::floor(number));
  if (!fits) refuseValue(spec, text);
  return number;
}

QString joinedIntegers(const SettingSpec& spec, const QString& text) {
  std::set<double> numbers;
  for (const QString& part : text.split('+')) {
    const double number = numberInRange(spec, part);
    // A patch is 4 x 4 cells of whole pixels.
    if (spec.key == "descriptors.window" && std::fmod(number, 4) != 0) {
      throw InputError(Text::tr("%1 must be a multiple of 4, and %2 is not.").arg(spec.key, part));
    }
    numbers.insert(number);
  }
  QStringList parts;
  for (const double number : numbers) parts << numberText(number);
  return parts.join('+');
}

QString joinedChoices(const SettingSpec& spec, const QString& text) {
  QStringList given;
  for (const QString& part : text.split('+')) {
    given << plainWord(part);
    if (!spec.words.contains(given.last())) refuseValue(spec, part);
    if (QStringList{"auto", "none", "all"}.contains(given.last())) {
      throw InputError(
          Text::tr("%1: %2 stands alone, and cannot be joined by +.").arg(spec.key, given.last()));
    }
  }
  QStringList ordered = spec.words;
  ordered.removeIf([&](const QString& word) { return !given.contains(word); });
  return ordered.join('+');
}

QString joinedLayouts(const SettingSpec& spec, const QStringList& texts) {
  QStringList layouts;
  try {
    for (const QString& text : texts) layouts << Layout::parse(text.trimmed().toLower()).text();
  } catch (const InputError& error) {
    throw InputError(spec.key + ": " + error.message());
  }
  layouts.removeDuplicates();
  return layouts.join('/');
}

}  // namespace

QString numberText(double number) {
  if (number == 0) return "0";
  const bool plain = std::abs(number) >= 1e-4 && std::abs(number) < 1e10;
  return QString::number(number, plain ? 'f' : 'g', QLocale::FloatingPointShortest).remove('+');
}

QString canonicalValue(const SettingSpec& spec, const QString& value) {
  QString word = plainWord(value);
  if (spec.words.contains(word)) return word;
  const QString text = value.trimmed();
  if (text.isEmpty() && spec.defaultValue.isEmpty()) return {};
  if (text.isEmpty()) refuseValue(spec, text);
  switch (spec.type) {
    case SettingType::Integer:
    case SettingType::Number:
      return numberText(numberInRange(spec, text));
    case SettingType::Flag:
      if (word == "true" || word == "false") return word;
      break;
    case SettingType::Choice:
      break;
    case SettingType::Integers:
      return joinedIntegers(spec, text);
    case SettingType::Choices:
      return joinedChoices(spec, text);
    case SettingType::Layout:
      return joinedLayouts(spec, {text});
    case SettingType::Layouts:
      return joinedLayouts(spec, text.split('/'));
    case SettingType::Folder:
      return QDir::cleanPath(QFileInfo(text).absoluteFilePath());
  }
  refuseValue(spec, text);
}

}  // namespace poolbench

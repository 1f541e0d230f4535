#include "core/settings/settings.h"

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/setting_value.h"

namespace poolbench {

Settings::Settings() {
  for (const SettingSpec& spec : settingTable()) values_.emplace(spec.key, spec.defaultValue);
}

Settings::Settings(const SettingValues& values) : Settings() {
  for (const auto& [key, value] : values) set(key, value);
}

Settings& Settings::set(const QString& key, const QString& value) {
  const SettingSpec& spec = settingSpec(key);
  values_[spec.key] = canonicalValue(spec, value);
  return *this;
}

const QString& Settings::text(const QString& key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? found->second : values_.at(settingSpec(key).key);
}

int Settings::integer(const QString& key) const { return static_cast<int>(number(key)); }

double Settings::number(const QString& key) const {
  bool read = false;
  const double value = text(key).toDouble(&read);
  if (!read) throw Error(Text::tr("%1 is %2 where a number is needed.").arg(key, text(key)));
  return value;
}

QStringList Settings::parts(const QString& key) const {
  return text(key).split(settingSpec(key).type == SettingType::Layouts ? '/' : '+');
}

Digest Settings::digestThrough(Step last) const {
  Hasher hasher;
  for (const SettingSpec& spec : settingTable()) {
    if (spec.step <= last) hasher.add(spec.key).add(text(spec.key));
  }
  return hasher.digest();
}

}  // namespace poolbench

#pragma once

#include <QStringList>
#include <map>

#include "core/cache/digest.h"
#include "core/settings/setting_table.h"

namespace poolbench {

/// Values by key. Those of a stored run may have keys that this version lacks, and the reverse.
using SettingValues = std::map<QString, QString>;

/// A valid value for every setting, each kept as canonical text: `10.0` and `1e1` are both `10`.
class Settings {
 public:
  /// The defaults.
  Settings();
  /// The defaults, overridden by `values`. Throws like `set`.
  explicit Settings(const SettingValues& values);

  /// Throws InputError that names the key and the cause, and the nearest key for a typo.
  Settings& set(const QString& key, const QString& value);

  const QString& text(const QString& key) const;
  bool is(const QString& key, const char* word) const { return text(key) == QLatin1String(word); }
  int integer(const QString& key) const;
  /// `inf` is infinity.
  double number(const QString& key) const;
  bool flag(const QString& key) const { return is(key, "true"); }
  /// The parts of a joined value.
  QStringList parts(const QString& key) const;

  const SettingValues& values() const { return values_; }
  /// Of the settings of `last` and every step before it. Defaults count like any other value.
  Digest digestThrough(Step last) const;

  bool operator==(const Settings&) const = default;

 private:
  SettingValues values_;
};

}  // namespace poolbench

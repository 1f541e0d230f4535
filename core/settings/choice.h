#pragma once

#include <algorithm>

#include "core/settings/settings.h"

namespace poolbench {

/// A choice as an enumeration whose values follow the table's words, `auto` aside.
template <class Enumeration>
Enumeration choiceOf(const Settings& settings, const QString& key) {
  const QStringList& words = std::ranges::find(settingTable(), key, &SettingSpec::key)->words;
  return static_cast<Enumeration>(words.indexOf(settings.text(key)) - words.count("auto"));
}

}  // namespace poolbench

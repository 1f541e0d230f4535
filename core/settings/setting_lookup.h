#pragma once

#include <QStringList>
#include <span>
#include <vector>

#include "core/settings/settings.h"

namespace poolbench {

/// Null if there is no such setting, as for a key that another version stored.
const SettingSpec* findSetting(const QString& key);
/// In any letter case. Throws InputError that names the nearest key.
const SettingSpec& settingSpec(const QString& key);

/// Translated.
QString settingLabel(const SettingSpec& spec);
QString settingHelp(const SettingSpec& spec);
/// What it accepts, such as "auto, or a whole number from 1 to 1024". Translated.
QString settingRange(const SettingSpec& spec);

/// The keys that do not have one value throughout, in the table's order; unknown keys come last.
QStringList differingKeys(const std::vector<const SettingValues*>& all);
QStringList differingKeys(std::span<const Settings> all);

/// The candidate with the fewest edits from `word`, ignoring case.
QString nearestWord(const QString& word, const QStringList& candidates);

}  // namespace poolbench

#pragma once

#include <vector>

#include "core/settings/settings.h"

namespace poolbench {

struct Preset {
  QString name;
  const char* description;  ///< One line, translated in the context "Settings".
  Settings settings;
};

/// The first is `quick`, the defaults.
const std::vector<Preset>& presets();

/// In any letter case. Throws InputError that lists the presets.
const Preset& preset(const QString& name);

/// Translated.
QString presetDescription(const Preset& preset);

/// The preset that differs from `values` in the fewest settings.
const Preset& nearestPreset(const SettingValues& values);

}  // namespace poolbench

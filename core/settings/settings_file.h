#pragma once

#include <QString>

#include "core/settings/sweep.h"

namespace poolbench {

inline constexpr qint64 kMaxSettingsFileBytes = 1 << 20;

/// Reads a TOML file, in which an array is a sweep. It starts from `presetName`, else from the
/// file's own `preset`, else from the defaults. Throws InputError with the file and the line.
Sweep readSettingsFile(const QString& path, const QString& presetName = {});

/// Every setting, so that the text means the same when the defaults change.
QString toToml(const SettingValues& values);
QString toToml(const Sweep& sweep);

/// Atomic. Throws Error when the disk refuses.
void writeSettingsFile(const QString& path, const Sweep& sweep);

}  // namespace poolbench

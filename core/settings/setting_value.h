#pragma once

#include <QString>

#include "core/settings/setting_table.h"

namespace poolbench {

/// The shortest text that reads back as `number`, in every locale.
QString numberText(double number);

/// The one spelling of a value. Throws InputError that names the setting and what it accepts.
QString canonicalValue(const SettingSpec& spec, const QString& value);

}  // namespace poolbench

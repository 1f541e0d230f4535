#pragma once

#include <QString>

#include "core/settings/sweep.h"

namespace poolbench {

/// One word for a POSIX shell, quoted only if it has to be.
QString shellQuoted(const QString& word);

/// `poolbench run ...`, as the nearest preset and what differs from it.
QString runCommandLine(const QString& datasetSource, const SettingValues& values);
QString runCommandLine(const QString& datasetSource, const Sweep& sweep);

}  // namespace poolbench

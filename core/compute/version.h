#pragma once

#include <QString>

namespace poolbench {

QString programVersion();

/// Part of every cache key and run identity. Raise it whenever a change moves any figure.
inline constexpr int kNumericsVersion = 2;

}  // namespace poolbench

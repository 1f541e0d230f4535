#pragma once

#include <QByteArray>
#include <QString>
#include <cstdint>
#include <span>
#include <vector>

namespace poolbench {

inline constexpr std::int64_t kMaxNpyValues = 1 << 28;

struct NpyArray {
  std::vector<std::int64_t> shape;
  std::vector<float> values;  ///< The last axis varies fastest.
};

/// Reads NumPy's format, for floats of 16, 32 or 64 bits in either byte order and either order of
/// axes. Throws InputError that names `path` and the cause.
NpyArray parseNpy(const QByteArray& bytes, const QString& path);

/// The header of a C-ordered array of 32-bit floats; the values follow it.
QByteArray npyHeader(std::span<const std::int64_t> shape);

}  // namespace poolbench

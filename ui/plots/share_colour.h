#pragma once

#include <QColor>
#include <cmath>

namespace poolbench {

/// From `ground` at a share of 0 to `full` at 1. It rises with the root, so that a few percent
/// show.
inline QColor shareColour(double share, const QColor& ground, const QColor& full) {
  const auto strength = static_cast<float>(std::sqrt(share));
  return QColor::fromRgbF(std::lerp(ground.redF(), full.redF(), strength),
                          std::lerp(ground.greenF(), full.greenF(), strength),
                          std::lerp(ground.blueF(), full.blueF(), strength));
}

}  // namespace poolbench

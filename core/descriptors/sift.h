#pragma once

#include <span>

#include "core/descriptors/patch_grid.h"

namespace poolbench {

inline constexpr int kSiftLength = 128;

struct SiftOptions {
  bool root = true;
  /// A soft threshold on a patch's gradients, in grey levels from 0 to 1 a pixel. It is added to
  /// the norm that the descriptor is divided by, so that faint patches stay short.
  float contrast = 0;
};

/// Dense SIFT as VLFeat's `vl_dsift` computes it with the flat window, on the image smoothed with
/// a sixth of a cell. Writes 128 values a patch, indexed by angle + 8 x + 32 y.
void denseSift(std::span<const float> grey, const PatchGrid& grid, const SiftOptions& options,
               float* descriptors);

}  // namespace poolbench

#pragma once

#include <span>
#include <vector>

#include "core/descriptors/patch_grid.h"

namespace poolbench {

/// Values a plane: a mean and a deviation in each of 16 cells.
inline constexpr int kLcsLengthPerPlane = 32;

/// Local colour statistics, in the cells of dense SIFT. Takes one plane or three, and writes
/// 32 values a plane for each patch, indexed by statistic + 2 plane + 2 planes (x + 4 y).
void localColourStatistics(std::span<const float* const> planes, const PatchGrid& grid,
                           float* descriptors);

}  // namespace poolbench

#pragma once

#include <cstddef>

// The vectorized steps of dense SIFT. A histogram is 8 floats, one an orientation.
namespace poolbench {

inline constexpr int kOrientations = 8;

/// One histogram a pixel of `row`, with its gradient shared between the two nearest orientations.
/// `rowFactor` is 1 over the distance from `above` to `below`; `scratch` holds 3 `width` floats.
void orientationHistograms(const float* above, const float* row, const float* below,
                           float rowFactor, int width, float* scratch, float* histograms);

/// For each of `starts`, the sum of the `taps` histograms from there on, times `weights`.
void filterHistograms(const float* histograms, const int* starts, int count, const float* weights,
                      int taps, float* filtered);

struct SiftRow {
  const float* cellRows[4];  ///< The histograms of the four rows of cells.
  const int* slotOf;         ///< See CellAxis.
  int patches;
  const float* cellWeights;  ///< 16.
  float contrast;            ///< See SiftOptions.
  bool root;
};

void assembleSift(const SiftRow& row, float* descriptors);

}  // namespace poolbench

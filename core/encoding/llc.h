#pragma once

#include "core/vocabulary/word_weights.h"

namespace poolbench {

/// Flat, row by row. `neighbours` holds `count` words for each descriptor.
struct LlcInput {
  const float* descriptors;
  std::size_t descriptorStride;
  std::size_t descriptorCount;
  const float* words;
  std::size_t length;
  const int* neighbours;
  int count;
};

/// Locality-constrained linear codes. With C the covariance of a descriptor's nearest words around
/// it, solves (C + 1e-4 trace(C) I) c = 1 and scales c to sum to 1.
WordWeights llcWeights(const LlcInput& input);

}  // namespace poolbench

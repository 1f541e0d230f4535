#pragma once

#include <cstddef>

namespace poolbench {

/// One word's constants, in the units of the rounded descriptors.
struct ResidualWord {
  std::size_t length;
  const float* mean;
  const float* firstScale;
  const float* precision;  ///< Null when there is no second order.
  float secondScale;
};

/// From sums of q, q x and q x², the last two times `1 / unit`, to the sums of
/// q (x - m) firstScale and then of q ((x - m)² precision - 1) secondScale.
void writeResiduals(const ResidualWord& word, float mass, const float* first, const float* second,
                    float unit, float* code);

}  // namespace poolbench

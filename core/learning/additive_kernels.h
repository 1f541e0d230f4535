#pragma once

#include <cstddef>

namespace poolbench {

/// In the order of the setting's words.
enum class KernelType {
  Linear,        ///< The sum of x y.
  Intersection,  ///< The sum of min(x, y).
  ChiSquare,     ///< The sum of 2 x y / (x + y).
};

struct RowBlock {
  const float* values;
  std::size_t rows;
  std::size_t stride;
};

/// Adds the intersection or chi-square kernel of each row of `first` with each row of `second`.
void addHistogramKernel(KernelType type, RowBlock first, RowBlock second, std::size_t length,
                        float* sums, std::size_t sumStride);

}  // namespace poolbench

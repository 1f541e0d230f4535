#pragma once

#include "core/encoding/residuals_kernel.h"
#include "core/encoding/vocabulary.h"
#include "core/vocabulary/moments.h"

namespace poolbench {

/// A word's part of a VLAD or Fisher code. For a descriptor x with weight q:
///   VLAD    q (x - m)
///   Fisher  q (x - m) / s / sqrt(prior), then q (((x - m) / s)² - 1) / sqrt(2 prior)
class Residuals {
 public:
  Residuals(const Vocabulary& vocabulary, Encoding encoding);

  int words() const { return means_.rows(); }
  int partLength() const { return means_.cols() + precisions_.cols(); }

  /// Of all the descriptors behind `moments`, summed.
  void writeSum(int word, const Moments& moments, float* part) const;
  /// Of one descriptor. `scratch` holds two floats a dimension.
  void writeOne(int word, const std::int8_t* descriptor, float weight, float* scratch,
                float* part) const;

 private:
  ResidualWord constantsOf(int word) const;

  Matrix means_;
  Matrix firstScales_;
  Matrix precisions_;
  RowVector secondScales_;
};

}  // namespace poolbench

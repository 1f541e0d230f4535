#pragma once

#include <tuple>

#include "core/compute/job.h"
#include "core/compute/scorer.h"

namespace poolbench {

struct Pca {
  Range range;  ///< Of the descriptors that it was fitted to.
  RowVector mean;
  Matrix basis;  ///< One unit row a component, largest variance first.

  static auto fields(auto& self) { return std::tie(self.range, self.mean, self.basis); }
};

/// Keeps `dimensions` components, or all if the sample has fewer.
Pca fitPca(const MatrixView& sample, int dimensions, const Job& job);

class Projector {
 public:
  explicit Projector(const Pca& pca);

  /// Fills the leftmost columns of `projected`.
  void project(const MatrixView& descriptors, Eigen::Ref<Matrix> projected) const;

 private:
  Scorer scorer_;
};

}  // namespace poolbench

#pragma once

#include "core/compute/job.h"
#include "core/vocabulary/moments.h"

namespace poolbench {

/// A Gaussian mixture with diagonal covariances, in the descriptors' own units.
struct Mixture {
  Matrix means;
  Matrix variances;
  RowVector priors;
};

/// Computes a mixture's posteriors for descriptors that are rounded over `range`.
class Posteriors {
 public:
  Posteriors(const Mixture& mixture, const Range& range);

  WordWeights of(const ByteRows& rows) const;

 private:
  Scorer scorer_;
};

/// EM from the given means. Variances stay above 1e-4 of the data's largest, and a component that
/// empties restarts on a descriptor.
Mixture fitMixture(const MatrixView& sample, const Range& range, Matrix means, int iterations,
                   const Job& job);

}  // namespace poolbench

#pragma once

#include "core/compute/job.h"
#include "core/compute/scorer.h"
#include "core/vocabulary/word_weights.h"

namespace poolbench {

/// Sparse codes: for x scaled to unit length, the c that minimizes |x - D c|² / 2 + lambda |c|₁.
class Lasso {
 public:
  /// One atom of unit length a row.
  Lasso(const MatrixView& atoms, float lambda);

  WordWeights of(const MatrixView& descriptors) const;

 private:
  Scorer scorer_;
  Matrix gram_;
  float lambda_;
};

/// Learns atoms from the given words in one pass over the sample, updating them after each of
/// `batches` parts of it (Mairal's online dictionary learning).
Matrix learnAtoms(const MatrixView& sample, const MatrixView& words, float lambda, int batches,
                  const Job& job);

}  // namespace poolbench

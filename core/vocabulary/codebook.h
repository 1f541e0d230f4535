#pragma once

#include <optional>

#include "core/vocabulary/shortlist.h"
#include "core/vocabulary/word_weights.h"

namespace poolbench {

/// Finds the words near descriptors.
class Codebook {
 public:
  /// `width` is the deviation of the Gaussian in `softWeights`.
  Codebook(const MatrixView& words, const Range& range, float width = 1);

  /// One row a descriptor, the nearest word first. Fewer than `count` if there are fewer words.
  Rows<int> nearest(const MatrixView& descriptors, int count) const;
  WordWeights hardWeights(const MatrixView& descriptors) const;
  /// Van Gemert's codeword uncertainty.
  WordWeights softWeights(const MatrixView& descriptors) const;

 private:
  Scorer scorer_;
  std::optional<Shortlist> shortlist_;
};

}  // namespace poolbench

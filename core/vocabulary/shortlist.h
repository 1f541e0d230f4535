#pragma once

#include <optional>

#include "core/descriptors/pca.h"

namespace poolbench {

/// Finds nearest words in a large vocabulary without comparing every dimension of every word. The
/// words lie close to a subspace, so scores within it give a shortlist, and true distances rank
/// that. It misses a neighbour only where the choice was nearly a tie.
class Shortlist {
 public:
  static constexpr int kMostNeighbours = 8;

  /// Empty if the words are few, or fill most of their dimensions.
  static std::optional<Shortlist> ifWorthwhile(const MatrixView& words);

  /// One row a descriptor, the nearest word first.
  Rows<int> nearest(const MatrixView& descriptors, int count) const;

 private:
  Shortlist(const MatrixView& words, const Pca& subspace, const Matrix& projected);

  Matrix words_;
  Projector projector_;
  Scorer scorer_;
};

}  // namespace poolbench

#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "core/descriptors/pca.h"
#include "core/encoding/encoding.h"
#include "core/vocabulary/selection_pass.h"

namespace poolbench {

/// What descriptors pass through before they meet the words.
struct Reduction {
  std::optional<Pca> pca{};
  bool appendsPosition = false;

  static auto fields(auto& self) { return std::tie(self.pca, self.appendsPosition); }
};

/// All that one channel learns before any image is encoded.
struct Vocabulary {
  Reduction reduction{};
  Range range{};       ///< Of the reduced descriptors.
  Matrix words{};      ///< The centres of k-means, the means of a mixture, or unit atoms.
  Matrix variances{};  ///< Of a mixture.
  RowVector priors{};  ///< Of a mixture.
  float distortion = 0;
  std::vector<SelectionPass> passes{};

  /// Of the descriptors that it takes.
  int inputLength() const {
    return reduction.pca ? reduction.pca->basis.cols()
                         : range.centre.size() - (reduction.appendsPosition ? 2 : 0);
  }

  static auto fields(auto& self) {
    return std::tie(self.reduction, self.range, self.words, self.variances, self.priors,
                    self.distortion, self.passes);
  }
};

}  // namespace poolbench

#pragma once

#include <span>
#include <vector>

#include "core/pooling/layout.h"

namespace poolbench {

struct Normalization {
  enum class Method { None, Global, Separate, Hierarchical, Pyramid };

  Method method = Method::Hierarchical;
  double p = 2;  ///< At least 1; may be infinite.
  double w = 100;

  /// The number that multiplies each bin's pooled vector, given those vectors' p-norms.
  /// An empty bin gets 0.
  std::vector<double> factors(std::span<const Bin> bins, std::span<const double> norms,
                              const PartPositions& parts = {}) const;
  /// Each bin's norm afterwards, if all had norm 1 before. Under the separate and hierarchical
  /// methods it is the norm that the bin has in every image.
  std::vector<double> weights(std::span<const Bin> bins, const PartPositions& parts = {}) const;
};

}  // namespace poolbench

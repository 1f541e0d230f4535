#pragma once

#include <set>

#include "core/experiment/features/design.h"
#include "core/experiment/features/feature_space.h"
#include "core/experiment/features/featurizer.h"

namespace poolbench {

/// What has to be computed before some designs can be scored.
struct Needs {
  std::set<BinRequest> pooled{};
  std::set<BinRequest> grams{};  ///< Some of the pooled.
  std::set<BinRequest> kept{};   ///< Those of the pooled whose vectors are read again afterwards.
  int histogramKernels = 0;
};

/// All that the designs need when nothing is cached.
Needs coldNeeds(std::span<const Design> designs);

/// Names the cache entries that hold a space's kernels, one entry a block of rows.
class KernelKeys {
 public:
  KernelKeys(const FeatureSpace& space, const Featurizer& featurizer);

  CacheKey gram(const BinRequest& request, int block) const;
  /// One entry serves every p if the request is rounded.
  CacheKey norms(const BinRequest& request, double p) const;
  /// The factors do not come out of a histogram kernel, so this key covers the normalization.
  CacheKey histogramKernel(const Design& design, int block) const;

  Needs missing(std::span<const Design> designs, const Cache& cache) const;

 private:
  Digest binDigest(const BinRequest& request) const;

  int blocks_;
  std::vector<Digest> channels_;
  Digest parts_;
};

}  // namespace poolbench

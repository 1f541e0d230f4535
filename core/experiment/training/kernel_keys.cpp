#include "core/experiment/training/kernel_keys.h"

#include <algorithm>

#include "core/experiment/options.h"
#include "core/learning/kernel_matrix.h"

namespace poolbench {

Needs coldNeeds(std::span<const Design> designs) {
  Needs needs;
  for (const Design& design : designs) {
    needs.pooled.insert(design.requests.begin(), design.requests.end());
    (design.addsOverGrams() ? needs.grams : needs.kept)
        .insert(design.requests.begin(), design.requests.end());
    needs.histogramKernels += design.kernel != KernelType::Linear ? 1 : 0;
  }
  return needs;
}

KernelKeys::KernelKeys(const FeatureSpace& space, const Featurizer& featurizer)
    : blocks_(KernelMatrix::blockCount(space.images.size())) {
  for (int channel = 0; channel < std::ssize(space.channels); ++channel) {
    Hasher hasher;
    for (const int image : space.images) hasher.add(featurizer.codesKey(image, channel).digest);
    channels_.push_back(hasher.add(space.columns).digest());
  }
  Hasher parts;
  for (const int image : space.images) {
    for (const auto& part :
         partPositions(space.settings, *space.dataset, space.dataset->samples[image])) {
      parts.add(part.has_value());
      if (part) parts.add(part->x()).add(part->y());
    }
  }
  parts_ = parts.digest();
}

Digest KernelKeys::binDigest(const BinRequest& request) const {
  const auto& [op, p, ridge, power, perWord] = request.pooling;
  Hasher hasher;
  hasher.add(channels_[request.channel])
      .add(static_cast<int>(op))
      .add(p)
      .add(ridge)
      .add(power)
      .add(perWord)
      .add(request.rounded);
  for (const Interval& axis : {request.shape.region.x, request.shape.region.y})
    hasher.add(axis.low).add(axis.high).add(axis.whole);
  if (!request.shape.parts.empty()) hasher.add(request.shape.parts).add(parts_);
  return hasher.digest();
}

CacheKey KernelKeys::gram(const BinRequest& request, int block) const {
  return {"kernels", Hasher().add(binDigest(request)).add(block).digest()};
}

CacheKey KernelKeys::norms(const BinRequest& request, double p) const {
  return {"norms", Hasher().add(binDigest(request)).add(request.rounded ? 0 : p).digest()};
}

CacheKey KernelKeys::histogramKernel(const Design& design, int block) const {
  const auto& [method, p, w] = design.normalization;
  Hasher hasher;
  hasher.add(static_cast<int>(design.kernel))
      .add(design.layout)
      .add(static_cast<int>(method))
      .add(p)
      .add(w);
  for (const BinRequest& request : design.requests) hasher.add(binDigest(request));
  return {"kernels", hasher.add(block).digest()};
}

Needs KernelKeys::missing(std::span<const Design> designs, const Cache& cache) const {
  const auto complete = [&](const auto& keyOfBlock) {
    for (int block = 0; block < blocks_; ++block) {
      if (!cache.contains(keyOfBlock(block))) return false;
    }
    return true;
  };
  Needs needs;
  std::set<BinRequest> looked;
  for (const Design& design : designs) {
    if (!design.addsOverGrams()) {
      if (design.streamed || !complete([&](int block) { return histogramKernel(design, block); })) {
        needs.kept.insert(design.requests.begin(), design.requests.end());
        needs.histogramKernels += design.streamed ? 0 : 1;
      }
      continue;
    }
    for (const BinRequest& request : design.requests) {
      if (!cache.contains(norms(request, design.normalization.p))) needs.pooled.insert(request);
      if (looked.insert(request).second &&
          !complete([&](int block) { return gram(request, block); })) {
        needs.grams.insert(request);
      }
    }
  }
  needs.pooled.insert(needs.grams.begin(), needs.grams.end());
  needs.pooled.insert(needs.kept.begin(), needs.kept.end());
  return needs;
}

}  // namespace poolbench

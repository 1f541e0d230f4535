#pragma once

#include <mutex>

#include "core/experiment/features/pooled_set.h"
#include "core/experiment/training/kernel_keys.h"
#include "core/experiment/training/stage_clock.h"

namespace poolbench {

/// Gives the kernel, or the vectors, of any design in one feature space. Normalization multiplies
/// bin s of image i by one number a_is, so a linear kernel is the sum over s of a_is a_js G_s(i,
/// j), and only each bin's Gram matrix G_s is ever computed and cached.
class KernelSource {
 public:
  /// `spareBytes` is the memory for pooled vectors, and later for Gram matrices.
  KernelSource(const FeatureSpace& space, const Featurizer& featurizer, const Cache& cache,
               std::size_t spareBytes, StageClock& clock);

  const FeatureSpace& space() const { return space_; }
  const Featurizer& featurizer() const { return featurizer_; }
  StageClock& clock() const { return clock_; }

  /// Computes what these designs need and the cache lacks, in one pass over the images.
  void prepare(std::span<const Design> designs, const Job& pooling, const Job& multiplying);
  /// Valid until the next call. Whatever is missing or damaged is computed first.
  const KernelMatrix& kernel(const Design& design, const Job& job);
  /// One row for each of the space's images. Valid until something else has to be computed.
  VectorSource vectors(const Design& design, const Job& job);
  /// From now on, pooled vectors outlast their Gram matrices.
  void keepVectors() { keepsVectors_ = true; }
  /// Whether `vectors` would compute nothing.
  bool holdsVectors(const Design& design) const;

 private:
  KernelMatrix& matrix();
  void writeBlocks(const std::function<CacheKey(int block)>& keyOf, const Job& job);
  /// Empty if it is missing or damaged.
  std::optional<QByteArray> readBlock(const CacheKey& key, int block);
  std::optional<std::vector<double>> readNorms(const BinRequest& request, double p) const;
  bool sumGrams(const Design& design, const Job& job);
  bool readHistogramKernel(const Design& design, const Job& job);

  const FeatureSpace& space_;
  const Featurizer& featurizer_;
  Cache cache_;
  KernelKeys keys_;
  std::size_t spareBytes_;
  StageClock& clock_;
  bool keepsVectors_ = false;
  std::optional<PooledSet> pooled_;
  std::optional<KernelMatrix> matrix_;

  // A sweep reads the same blocks for run after run.
  std::mutex mutex_;
  std::map<Digest, QByteArray> retained_;
  std::size_t retainableBytes_ = 0;
};

}  // namespace poolbench

#pragma once

#include <map>
#include <set>

#include "core/experiment/features/design.h"
#include "core/experiment/features/featurizer.h"
#include "core/learning/kernels.h"
#include "core/pooling/rounding.h"

namespace poolbench {

/// The pooled vectors of some images, one row each, in some bins. Runs, models and exports all get
/// their vectors here, so they all round in the same way.
class PooledSet {
 public:
  /// One pass an image: it is read, described, encoded and pooled while it is in the CPU's cache.
  /// Vectors beyond `job.memoryBytes` go to `spillFolder`.
  PooledSet(const Featurizer& featurizer, std::vector<int> images,
            const std::set<BinRequest>& requests, const QString& spillFolder, const Job& job);
  /// The bins of one design, all in memory.
  PooledSet(const Featurizer& featurizer, std::vector<int> images, const Design& design,
            const Job& job);

  static std::size_t rowBytes(std::size_t length, bool rounded);

  bool contains(const BinRequest& request) const { return segments_.contains(request); }
  void release(const BinRequest& request);

  /// Empty unless the request is rounded.
  const std::vector<Rounding>& roundings(const BinRequest& request) const {
    return segments_.at(request).roundings;
  }
  std::vector<double> norms(const BinRequest& request, double p, const Job& job) const;
  void fillGram(KernelMatrix& gram, const BinRequest& request, const Job& job) const;
  /// Each row's whole normalized vector. The source refers to this set.
  VectorSource vectors(const Design& design, const Job& job) const;

 private:
  struct Segment {
    int index = 0;
    std::size_t length = 0;
    std::vector<Rounding> roundings{};
  };

  void poolImage(int row);
  /// `factors` has one column a segment.
  VectorSource join(const std::vector<const Segment*>& parts, Matrix factors) const;
  VectorSource plain(const Segment& segment) const;

  const Featurizer& featurizer_;
  std::vector<int> images_;
  std::map<BinRequest, Segment> segments_;
  std::optional<VectorStore> store_;
};

}  // namespace poolbench

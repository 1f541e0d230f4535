#pragma once

#include "core/experiment/training/kernel_source.h"
#include "core/experiment/training/workload.h"

namespace poolbench {

/// How a job's memory and the disk are shared out. None of it changes a result.
struct Budget {
  std::size_t memoBytes = 0;
  std::size_t spareBytes = 0;  ///< See KernelSource.
  std::size_t peakBytes = 0;
  std::size_t spilledBytes = 0;

  /// `revisits` says whether the same descriptors will be asked for more than once.
  Budget(const Workload& workload, bool revisits, const Job& job);
};

/// Throws InputError if the memory, or Error if the disk, is too small for this work.
void requireRoom(const Workload& workload, const Budget& budget, const Cache& cache,
                 const Job& job);

/// What a split asks for, with whatever the settings search.
Demand demandOf(const Settings& settings, const FeatureSpace& space, std::span<const Split> splits);

/// A feature space made ready for its SVMs: vocabularies fitted, images pooled, Gram matrices
/// cached.
class SpaceWork {
 public:
  struct Context {
    const Cache& cache;
    StageClock& clock;
    std::shared_ptr<DescriptorMemo> memo{};
    /// Used instead of fitting any.
    std::optional<std::vector<Vocabulary>> vocabularies{};
    /// That of the one split, if it has been worked out already.
    std::optional<Workload> workload{};
    /// See `KernelSource::keepVectors`.
    bool keepsVectors = false;
  };

  /// It takes `job` as far as the start of the first demand.
  SpaceWork(const FeatureSpace& space, std::span<const Demand> demands, const Workload& workload,
            const Budget& budget, const Context& context, const Job& job);

  /// For one split under the space's own settings, which is then the only demand.
  SpaceWork(const FeatureSpace& space, const Split& split, Context context, const Job& job);

  KernelSource& source() { return *source_; }
  Job jobOfDemand(int demand) const;

 private:
  void prepare(const FeatureSpace& space, std::span<const Demand> demands, const Workload& workload,
               const Budget& budget, const Context& context);

  Job job_;
  std::vector<double> milestones_;
  std::optional<Featurizer> featurizer_;
  std::optional<KernelSource> source_;
};

}  // namespace poolbench

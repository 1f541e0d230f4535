#pragma once

#include "core/experiment/evaluation.h"
#include "core/experiment/training/space_work.h"

namespace poolbench {

/// The part of one run that falls in one feature space.
struct Share {
  int run = 0;
  /// What is trained and scored: a run's splits, or their validation folds.
  std::vector<Split> folds{};
  std::vector<int> splitOfFold{};
};

/// All the work in one feature space.
struct Batch {
  FeatureSpace space;
  std::vector<Share> shares{};
  std::vector<Demand> demands{};  ///< One a share.
  Workload workload{};
  bool revisits = false;  ///< Whether its descriptors are asked for more than once.
};

/// Groups the runs' splits by feature space, in the order in which the spaces first appear.
std::vector<Batch> planBatches(std::span<const Experiment> experiments, Scoring scoring,
                               const Cache& cache, const Job& job);

}  // namespace poolbench

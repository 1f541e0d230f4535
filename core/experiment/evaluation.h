#pragma once

#include <functional>
#include <span>

#include "core/experiment/experiment.h"
#include "core/experiment/result.h"

namespace poolbench {

enum class Scoring {
  Test,
  /// On each split's validation images, or on folds of its training images. No test image counts.
  Validation,
};

/// Called on the thread that calls `evaluate`, with the experiment's position in its list.
struct Observer {
  std::function<void(int run, int split, const SplitResult&)> splitFinished{};
  std::function<void(int run, const RunResult&)> runFinished{};
};

/// Scores the experiments, sharing all the work that they have in common, so they may finish in
/// another order than given. Returns the time that each stage took in all.
StageSeconds evaluate(std::span<const Experiment> experiments, Scoring scoring, const Cache& cache,
                      const Job& job, const Observer& observer);

RunResult evaluate(const Experiment& experiment, Scoring scoring, const Cache& cache,
                   const Job& job);

struct Estimate {
  double seconds = 0;
  std::size_t memoryBytes = 0;
  std::size_t diskBytes = 0;
  /// Whether every image is already encoded, so that a change of pooling is scored at once.
  bool encoded = false;
};

/// What `evaluate` would need, given what the cache holds. It looks at the disk, so keep it off
/// the window's thread.
Estimate estimate(std::span<const Experiment> experiments, const Cache& cache, const Job& job);

}  // namespace poolbench

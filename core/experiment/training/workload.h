#pragma once

#include "core/experiment/features/design.h"
#include "core/experiment/features/feature_space.h"
#include "core/experiment/result.h"

namespace poolbench {

/// The SVMs that one run asks of a feature space.
struct Demand {
  std::vector<Design> designs;
  double fits = 1;         ///< Under each design.
  int trainingImages = 0;  ///< In the largest of them.
  bool searchesBins = false;
};

std::vector<Design> designsOf(std::span<const Demand> demands);

/// What the work in one feature space is expected to take, given what the cache holds.
struct Workload {
  double vocabularySeconds = 0;
  double poolingSeconds = 0;
  double gramSeconds = 0;
  std::vector<double> demandSeconds{};

  std::size_t workingBytes = 0;     ///< The memory that it cannot do without.
  std::size_t vectorBytes = 0;      ///< These spill to disk if they must.
  std::size_t descriptorBytes = 0;  ///< Of all its images.
  std::size_t cacheBytes = 0;       ///< What it adds to the cache.
  bool keepsCodes = true;           ///< Not if they would crowd everything else out of the cache.
  bool encoded = false;
  int threads = 1;  ///< Fewer than the job has, if their memory would not fit.

  double seconds() const;
};

Workload workloadOf(const FeatureSpace& space, std::span<const Demand> demands, const Cache& cache,
                    const Job& job);

}  // namespace poolbench

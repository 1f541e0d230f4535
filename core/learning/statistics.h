#pragma once

#include <span>

#include "core/dataset/dataset.h"

namespace poolbench {

struct Spread {
  double mean = 0;
  double deviation = 0;  ///< The sample deviation, over n - 1; 0 for a single value.
};

Spread spreadOf(std::span<const double> values);

inline constexpr double kSignificanceLevel = 0.05;

/// The second minus the first, with the 95% interval and the two-sided test that give the verdict.
struct PairedDifference {
  double mean = 0;
  double low = 0;
  double high = 0;
  double p = 1;
  /// By the plain paired t-test, which treats overlapping splits as independent. It equals `p`
  /// after a bootstrap.
  double pUncorrected = 1;

  /// A difference that is not resolved may still be real: it never means "equal".
  bool resolved() const { return p < kSignificanceLevel; }
};

/// Nadeau and Bengio's corrected t-test over the splits that both lists have reached. Its variance
/// factor is 1/n + `testToTrainRatio` in place of 1/n. With fewer than two splits there is no test:
/// p is 1 and the interval is infinite.
PairedDifference pairedTTest(std::span<const double> first, std::span<const double> second,
                             double testToTrainRatio);

/// Test images over training images, in all.
double testToTrainRatio(std::span<const Split> splits);

/// The test for a single split: both runs are scored on the same seeded resamples of its images.
PairedDifference pairedBootstrap(const Dataset& dataset, std::span<const int> images,
                                 std::span<const float> firstScores,
                                 std::span<const float> secondScores, const Job& job);

}  // namespace poolbench

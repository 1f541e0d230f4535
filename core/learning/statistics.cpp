#include "core/learning/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/learning/metrics.h"

namespace poolbench {
namespace {

constexpr int kBootstrapResamples = 1999;

/// Equal accuracies that were summed in another order differ in their last bits.
double differenceBeyondRounding(double first, double second) {
  return std::abs(second - first) < 1e-9 ? 0 : second - first;
}

double twoSidedP(const boost::math::students_t& distribution, double mean, double standardError) {
  if (mean == 0) return 1;
  if (standardError == 0) return 0;
  return 2 * cdf(complement(distribution, std::abs(mean) / standardError));
}

}  // namespace

Spread spreadOf(std::span<const double> values) {
  if (values.empty()) return {};
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

PairedDifference pairedTTest(std::span<const double> first, std::span<const double> second,
                             double testToTrainRatio) {
  std::vector<double> differences(std::min(first.size(), second.size()));
  for (std::size_t split = 0; split < differences.size(); ++split) {
    differences[split] = differenceBeyondRounding(first[split], second[split]);
  }
  const auto [mean, deviation] = spreadOf(differences);
  constexpr double infinity = std::numeric_limits<double>::infinity();
  // Equal differences, like a single one, say nothing of the variance.
  if (differences.size() < 2 || (deviation < 1e-9 && mean != 0)) return {mean, -infinity, infinity};

  const auto count = static_cast<double>(differences.size());
  const boost::math::students_t distribution(count - 1);
  const double plainError = deviation * std::sqrt(1 / count);
  const double correctedError = deviation * std::sqrt(1 / count + testToTrainRatio);
  const double margin = quantile(distribution, 1 - kSignificanceLevel / 2) * correctedError;
  return {mean, mean - margin, mean + margin, twoSidedP(distribution, mean, correctedError),
          twoSidedP(distribution, mean, plainError)};
}

double testToTrainRatio(std::span<const Split> splits) {
  double tested = 0;
  double trained = 0;
  for (const Split& split : splits) {
    tested += static_cast<double>(split.test.size());
    trained += static_cast<double>(split.train.size());
  }
  return trained > 0 ? tested / trained : 0;
}

PairedDifference pairedBootstrap(const Dataset& dataset, std::span<const int> images,
                                 std::span<const float> firstScores,
                                 std::span<const float> secondScores, const Job& job) {
  const Scorecard first(dataset, images, firstScores);
  const Scorecard second(dataset, images, secondScores);
  std::vector<double> differences(kBootstrapResamples);
  parallelFor(job, differences.size(), [&](std::size_t resample) {
    Random random(resample);
    std::vector<int> weights(images.size());
    for (std::size_t draw = 0; draw < images.size(); ++draw) ++weights[random.below(images.size())];
    differences[resample] =
        differenceBeyondRounding(first.meanScore(weights), second.meanScore(weights));
  });
  std::ranges::sort(differences);

  const auto notAbove = std::ranges::upper_bound(differences, 0.0) - differences.begin();
  const auto notBelow = differences.end() - std::ranges::lower_bound(differences, 0.0);
  const auto beyondZero = static_cast<double>(std::min(notAbove, notBelow));
  const double p = std::min(1.0, 2 * (beyondZero + 1) / (kBootstrapResamples + 1));
  // The rank at which the interval leaves out 0 exactly when p is below the level.
  const auto tail = std::lround((kBootstrapResamples + 1) * kSignificanceLevel / 2) - 2;
  return {differenceBeyondRounding(first.meanScore(), second.meanScore()), differences[tail],
          differences[kBootstrapResamples - 1 - tail], p, p};
}

}  // namespace poolbench

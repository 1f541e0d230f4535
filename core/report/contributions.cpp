#include "core/report/contributions.h"

#include <algorithm>
#include <numeric>

namespace poolbench {

ScoreBreakdown breakDownScore(const Explanation& explanation, int label, std::optional<int> rival) {
  const auto lead = [&](auto valueOf) -> double {
    return valueOf(label) - (rival ? valueOf(*rival) : 0);
  };
  ScoreBreakdown breakdown;
  for (int bin = 0; bin < std::ssize(explanation.bins); ++bin) {
    breakdown.bins.push_back(
        {bin, lead([&](int of) { return explanation.contributions[of][bin]; })});
  }
  std::ranges::stable_sort(breakdown.bins, std::greater{}, &BinContribution::value);
  breakdown.bias = lead([&](int of) { return explanation.biases[of]; });
  breakdown.total = lead([&](int of) { return explanation.prediction.scores[of]; });
  return breakdown;
}

std::vector<int> classesByScore(const Prediction& prediction) {
  std::vector<int> labels(prediction.scores.size());
  std::iota(labels.begin(), labels.end(), 0);
  std::ranges::stable_sort(labels, std::greater{}, [&](int of) { return prediction.scores[of]; });
  return labels;
}

}  // namespace poolbench

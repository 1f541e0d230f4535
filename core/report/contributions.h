#pragma once

#include <optional>

#include "core/experiment/model.h"

namespace poolbench {

struct BinContribution {
  int bin = 0;
  double value = 0;
};

/// A class's score, or its lead over a rival, as the sum of the bins' shares and the bias.
struct ScoreBreakdown {
  std::vector<BinContribution> bins;  ///< From the one that helps most to the one that hurts most.
  double bias = 0;
  double total = 0;
};

ScoreBreakdown breakDownScore(const Explanation& explanation, int label,
                              std::optional<int> rival = std::nullopt);

/// The classes from the highest score to the lowest.
std::vector<int> classesByScore(const Prediction& prediction);

}  // namespace poolbench

#pragma once

#include <QString>
#include <array>
#include <map>
#include <vector>

#include "core/compute/job.h"

namespace poolbench {

/// Seconds, indexed by Stage.
using StageSeconds = std::array<double, kStageCount>;

struct SplitResult {
  std::vector<int> images{};    ///< The samples that were scored, ascending.
  std::vector<float> scores{};  ///< For each of them, one score a class.
  /// Mean class accuracy, or mean average precision if the dataset is multi-label, in percent.
  double accuracy = 0;
  bool converged = true;
  /// What this split settled for itself, by setting key: its cost, a searched layout.
  std::map<QString, QString> chosen{};
};

struct RunResult {
  std::vector<SplitResult> splits{};
  std::int64_t dimensions = 0;
  /// What the run cost. Work that several runs share is counted in each of them.
  StageSeconds seconds{};
};

}  // namespace poolbench

#pragma once

#include <memory>
#include <optional>

#include "core/report/comparison.h"

namespace poolbench {

/// What the Compare view shows. Both runs are the same one when a single run is inspected.
struct RunPair {
  std::shared_ptr<const ScoredRun> first;
  std::shared_ptr<const ScoredRun> second;
  std::optional<Comparison> comparison;  ///< Empty for a single run, and if there is an obstacle.
  QString obstacle;

  bool single() const { return first == second; }
};

}  // namespace poolbench

#pragma once

#include "core/learning/statistics.h"
#include "core/report/scored_run.h"

namespace poolbench {

struct ClassChange {
  int label = 0;
  double first = 0;
  double second = 0;
};

/// One test image in one split, under both runs.
struct ImageChange {
  Outcome first;
  Outcome second;
};

/// Two runs on the same splits. Differences are the second minus the first.
struct Comparison {
  RunRecord first;
  RunRecord second;
  std::shared_ptr<const Dataset> dataset;
  PairedDifference difference;
  std::vector<ClassChange> classes;  ///< The largest gain first.
  /// Wrong in the first run and right in the second. An image counts once in each split.
  std::vector<ImageChange> fixed;
  std::vector<ImageChange> broken;
  /// What each run's search chose, split by split. Empty without a search.
  QStringList firstChoices{};
  QStringList secondChoices{};

  /// With one split the test is a bootstrap over images, and not a t-test.
  bool bootstrapped() const { return first.splitScores.size() == 1; }
};

/// Why the runs cannot be paired, and what to do about it; empty if they can.
QString pairingObstacle(const ScoredRun& first, const ScoredRun& second);

/// Throws InputError if the runs cannot be paired.
Comparison compareRuns(const ScoredRun& first, const ScoredRun& second, const Job& job);
Comparison compareRuns(const Store& store, RunId first, RunId second, const Job& job);

}  // namespace poolbench

#pragma once

#include <memory>
#include <optional>

#include "core/report/chart.h"
#include "core/report/table.h"
#include "core/store/store.h"

namespace poolbench {

/// How one test image fared in one split.
struct Outcome {
  int sample = 0;
  int split = 0;
  int predicted = 0;  ///< The class with the highest score.
  bool correct = false;
};

/// A finished run, image by image.
struct ScoredRun {
  RunRecord record;
  std::shared_ptr<const Dataset> dataset;
  RunResult result;
  double testToTrainRatio = 0;
  std::vector<Outcome> outcomes;  ///< Split by split.
  /// In percent, averaged over the splits that test the class.
  std::vector<std::optional<double>> classScores;
  /// By true class, then by predicted class, summed over the splits. Empty if multi-label.
  std::vector<std::vector<int>> confusion;
};

/// Needs only the store. Throws InputError if the run is not there, or not finished.
ScoredRun readScoredRun(const Store& store, RunId id);

/// The outcomes that one cell of the confusion matrix counts.
std::vector<Outcome> confusedImages(const ScoredRun& run, int label, int predicted);

/// Counts, with a row for each true class.
Table confusionTable(const ScoredRun& run);
/// A heat map of each true class's shares, in percent.
Chart confusionChart(const ScoredRun& run);

/// Each run's precision-recall curve for one class, on one split.
Chart precisionRecallChart(const std::vector<const ScoredRun*>& runs, int label, int split);

}  // namespace poolbench

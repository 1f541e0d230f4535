#pragma once

#include <functional>

#include "core/experiment/experiment.h"

namespace poolbench {

struct LayoutStep {
  QString layout;
  int bins = 0;
  std::int64_t dimensions = 0;
  /// On the folds that also chose the bins, so a little optimistic. No test image counts.
  double accuracy = 0;
};

/// What `pooling.search=bins` finds in the first split: the layout of one bin, of two, and so on up
/// to `budget`. `found` is called on the calling thread as each is scored.
std::vector<LayoutStep> suggestLayout(const Experiment& experiment, int budget, const Cache& cache,
                                      const Job& job,
                                      const std::function<void(const LayoutStep&)>& found = {});

}  // namespace poolbench

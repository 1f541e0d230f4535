#pragma once

#include <functional>
#include <vector>

#include "core/compute/job.h"
#include "core/compute/scorer.h"
#include "core/vocabulary/selection_pass.h"

namespace poolbench {

/// Which training images contain which words, counted by class.
struct Presence {
  Eigen::VectorXi classSizes;
  Rows<int> containing;  ///< For each class and word, the images that contain it.

  Presence(int classes, int words)
      : classSizes(Eigen::VectorXi::Zero(classes)), containing(Rows<int>::Zero(classes, words)) {}
  /// An image with several labels counts once under each.
  void add(const std::vector<int>& labels, const std::vector<bool>& contains);
};

/// In bits: the entropy of the classes, less what is left of it once the word's presence is known.
double informationGain(const Presence& presence, int word);

/// The second paper's equation 7, for each word; 0 when a margin is 0.
std::vector<double> chiSquares(const Presence& presence, int label);

/// The `count` words with the highest chi-square for one class, the best first.
std::vector<int> bestWordsOfClass(const Presence& presence, int label, int count);

struct SelectionOptions {
  int size = 0;  ///< Where the schedule ends.
  int passes = 5;
  bool literal = false;
  double gain = 0.1;
  int classWords = 10;
  int iterations = 20;
};

/// Ranks the words that meet the rule first, then by gain, and keeps `count` of them; under the
/// literal rule, just those that meet it.
SelectionPass chooseWords(const Presence& presence, int count, const SelectionOptions& options);

using MeasurePresence = std::function<Presence(const Matrix& words, const Job&)>;

/// The relearning loop: measures the words, keeps the best, and runs k-means again from those.
std::vector<SelectionPass> relearnWords(Matrix& words, const MatrixView& sample, const Range& range,
                                        const MeasurePresence& measure,
                                        const SelectionOptions& options, const Job& job);

}  // namespace poolbench

#pragma once

#include "core/experiment/training/kernel_source.h"
#include "core/learning/svm.h"

namespace poolbench {

struct Fit {
  /// The classifier's training vectors, as samples: one for each different picture.
  std::vector<int> images;
  Classifier classifier;
};

/// Trains and scores under one design, with either solver. Images are samples of the space. It is
/// valid until its source is asked for another design.
class Learner {
 public:
  Learner(KernelSource& source, const Design& design, const Job& job);

  /// Unequal classes get thresholds that favour none of them, as the mean class accuracy asks.
  Fit fit(const std::vector<int>& images, const Cost& cost, const Job& job);
  /// For each image, one score a class.
  std::vector<float> score(const Fit& fit, const std::vector<int>& images, const Job& job) const;

 private:
  Fit solve(const std::vector<int>& images, const Cost& cost, const Job& job);
  /// Each class's mean score on held-out images, with all classes weighing the same.
  RowVector balancedMeanScores(std::span<const Split> folds, const Cost& cost, const Job& job);

  const Dataset& dataset_;
  RowIndex index_;
  std::vector<int> twinOfRow_;  ///< The first row with the same vector.
  const KernelMatrix* kernel_ = nullptr;
  VectorSource vectors_;
  LargeBuffer trainingKernel_;
};

}  // namespace poolbench

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/dataset/dataset.h"

namespace poolbench {

/// The class with the highest score; the first of equals.
int bestClass(std::span<const float> scores);

/// In percent: the mean accuracy of the classes present among `images`, or their mean 11-point
/// average precision if the dataset is multi-label. `scores` has one row an image.
double meanClassScore(const Dataset& dataset, std::span<const int> images,
                      std::span<const float> scores);

/// Whether these scores get the sample right: its class has the highest score or, if the dataset is
/// multi-label, each of its classes scores above every class that it lacks.
bool isCorrect(const Dataset& dataset, const Sample& sample, std::span<const float> scores);

struct PrecisionRecall {
  double recall = 0;
  double precision = 0;
};

/// VOC07's measure, from 0 to 1: the mean, over recalls of 0, 0.1, ... 1, of the best precision at
/// that recall or beyond.
double elevenPointAveragePrecision(std::span<const PrecisionRecall> curve);

/// The measures of one split's scores. `weights` makes each image count that many times, as a
/// bootstrap needs; without them each counts once. The dataset and the spans must outlive it.
class Scorecard {
 public:
  Scorecard(const Dataset& dataset, std::span<const int> images, std::span<const float> scores);

  /// In percent, each class's accuracy or average precision; empty for a class without images.
  std::vector<std::optional<double>> classScores(std::span<const int> weights = {}) const;
  double meanScore(std::span<const int> weights = {}) const;
  /// One point for each distinct score, from the highest down. Images that ignore the class are
  /// left out, and the curve is empty if no image has the class.
  std::vector<PrecisionRecall> curve(int label) const;
  /// The class with the highest score, for each image.
  const std::vector<int>& predictions() const { return predictions_; }

 private:
  struct Ranked {
    float score;
    int row;
    bool positive;
  };

  std::vector<Ranked> ranking(int label) const;
  static std::vector<PrecisionRecall> curveOf(std::span<const Ranked> ranking,
                                              std::span<const int> weights);

  const Dataset& dataset_;
  std::span<const int> images_;
  std::span<const float> scores_;
  std::vector<int> predictions_;
  std::vector<std::vector<Ranked>> rankings_;  ///< By class, for multi-label datasets.
};

}  // namespace poolbench

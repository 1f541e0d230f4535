#include "core/learning/metrics.h"

#include <algorithm>
#include <limits>

namespace poolbench {
namespace {

bool listsLabel(const std::vector<int>& labels, int label) {
  return std::ranges::find(labels, label) != labels.end();
}

int weightOfRow(std::span<const int> weights, std::size_t row) {
  return weights.empty() ? 1 : weights[row];
}

}  // namespace

int bestClass(std::span<const float> scores) {
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

double meanClassScore(const Dataset& dataset, std::span<const int> images,
                      std::span<const float> scores) {
  return Scorecard(dataset, images, scores).meanScore();
}

bool isCorrect(const Dataset& dataset, const Sample& sample, std::span<const float> scores) {
  if (!dataset.multiLabel) return bestClass(scores) == sample.labels.front();
  float lowestPresent = std::numeric_limits<float>::infinity();
  float highestAbsent = -lowestPresent;
  for (int label = 0; label < std::ssize(scores); ++label) {
    if (listsLabel(sample.labels, label)) {
      lowestPresent = std::min(lowestPresent, scores[label]);
    } else if (!listsLabel(sample.ignoredLabels, label)) {
      highestAbsent = std::max(highestAbsent, scores[label]);
    }
  }
  return lowestPresent > highestAbsent;
}

double elevenPointAveragePrecision(std::span<const PrecisionRecall> curve) {
  double sum = 0;
  double best = 0;
  auto point = curve.rbegin();
  for (int tenths = 10; tenths >= 0; --tenths) {
    // Both sides are one correctly rounded division, so a recall of 3 in 10 does reach 0.3.
    for (; point != curve.rend() && point->recall >= tenths / 10.0; ++point) {
      best = std::max(best, point->precision);
    }
    sum += best;
  }
  return sum / 11;
}

Scorecard::Scorecard(const Dataset& dataset, std::span<const int> images,
                     std::span<const float> scores)
    : dataset_(dataset), images_(images), scores_(scores), predictions_(images.size()) {
  const std::size_t classes = dataset.classes.size();
  for (std::size_t row = 0; row < images.size(); ++row) {
    predictions_[row] = bestClass(scores.subspan(row * classes, classes));
  }
  if (!dataset.multiLabel) return;
  rankings_.reserve(classes);
  for (int label = 0; label < dataset.classes.size(); ++label) rankings_.push_back(ranking(label));
}

std::vector<std::optional<double>> Scorecard::classScores(std::span<const int> weights) const {
  std::vector<std::optional<double>> result(dataset_.classes.size());
  if (dataset_.multiLabel) {
    for (std::size_t label = 0; label < result.size(); ++label) {
      const std::vector<PrecisionRecall> points = curveOf(rankings_[label], weights);
      if (!points.empty()) result[label] = 100 * elevenPointAveragePrecision(points);
    }
    return result;
  }
  std::vector<int> seen(result.size());
  std::vector<int> right(result.size());
  for (std::size_t row = 0; row < images_.size(); ++row) {
    const int label = dataset_.samples[images_[row]].labels.front();
    seen[label] += weightOfRow(weights, row);
    if (predictions_[row] == label) right[label] += weightOfRow(weights, row);
  }
  for (std::size_t label = 0; label < result.size(); ++label) {
    if (seen[label] > 0) result[label] = 100.0 * right[label] / seen[label];
  }
  return result;
}

double Scorecard::meanScore(std::span<const int> weights) const {
  double sum = 0;
  int present = 0;
  for (const std::optional<double>& score : classScores(weights)) {
    sum += score.value_or(0);
    present += score ? 1 : 0;
  }
  return present > 0 ? sum / present : 0;
}

std::vector<PrecisionRecall> Scorecard::curve(int label) const {
  return curveOf(ranking(label), {});
}

std::vector<Scorecard::Ranked> Scorecard::ranking(int label) const {
  std::vector<Ranked> ranked;
  ranked.reserve(images_.size());
  for (int row = 0; row < std::ssize(images_); ++row) {
    const Sample& sample = dataset_.samples[images_[row]];
    const bool positive = listsLabel(sample.labels, label);
    if (!positive && listsLabel(sample.ignoredLabels, label)) continue;
    ranked.push_back({scores_[row * dataset_.classes.size() + label], row, positive});
  }
  std::ranges::stable_sort(ranked, std::greater{}, &Ranked::score);
  return ranked;
}

std::vector<PrecisionRecall> Scorecard::curveOf(std::span<const Ranked> ranking,
                                                std::span<const int> weights) {
  std::vector<PrecisionRecall> points;
  double found = 0;
  double retrieved = 0;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    const int weight = weightOfRow(weights, ranking[rank].row);
    retrieved += weight;
    if (ranking[rank].positive) found += weight;
    // Equal scores pass a threshold together, so the order of the images cannot matter.
    const bool tied = rank + 1 < ranking.size() && ranking[rank + 1].score == ranking[rank].score;
    if (!tied && retrieved > 0) points.push_back({found, found / retrieved});
  }
  if (found == 0) return {};
  for (PrecisionRecall& point : points) point.recall /= found;
  return points;
}

}  // namespace poolbench

#include "tests/core/numerics/plain_math.h"

#include <QTemporaryDir>
#include <algorithm>
#include <numbers>

#include "core/dataset/dataset.h"
#include "core/dataset/synthetic.h"
#include "core/vocabulary/kmeans.h"

namespace poolbench::testing {

Doubles doublesOf(std::span<const float> values) { return {values.begin(), values.end()}; }

DoubleRows doubleRowsOf(const MatrixView& matrix) {
  DoubleRows rows(matrix.rows());
  for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
    const float* first = matrix.data() + row * matrix.outerStride();
    rows[row].assign(first, first + matrix.cols());
  }
  return rows;
}

DoubleRows doubleRowsOf(const WordWeights& weights, int words) {
  DoubleRows rows(weights.descriptors(), Doubles(words));
  for (int row = 0; row < weights.descriptors(); ++row) {
    for (const WordWeight entry : weights.of(row)) rows[row].at(entry.word) += entry.weight();
  }
  return rows;
}

DoubleRows weightRowsOf(const Codes& codes, int words) {
  DoubleRows rows = doubleRowsOf(codes.weights, words);
  rows.resize(rows.size() + codes.descriptors.count(), Doubles(words));
  for (int word = 0; word < codes.byWord.words(); ++word) {
    for (const Contribution entry : codes.byWord.of(word))
      rows.at(entry.descriptor).at(word) += 1.0 * entry.steps / kWeightSteps;
  }
  return rows;
}

double sumOf(const Doubles& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

double inner(const Doubles& first, const Doubles& second) {
  return std::inner_product(first.data(), first.data() + first.size(), second.data(), 0.0);
}

double cosine(const Doubles& first, const Doubles& second) {
  return inner(first, second) / std::sqrt(inner(first, first) * inner(second, second));
}

double squaredDistance(const Doubles& first, const Doubles& second) {
  return inner(first, first) - 2 * inner(first, second) + inner(second, second);
}

double plainNorm(const Doubles& values, double p) {
  double total = 0;
  for (const double value : values) {
    total = std::isinf(p) ? std::max(total, std::abs(value)) : total + std::pow(std::abs(value), p);
  }
  return std::isinf(p) ? total : std::pow(total, 1 / p);
}

double largestGap(const Doubles& first, const Doubles& second) {
  if (first.size() != second.size()) return INFINITY;
  double largest = 0;
  for (std::size_t at = 0; at < first.size(); ++at) {
    const double gap = std::abs(first[at] - second[at]);
    if (std::isnan(gap)) return INFINITY;
    largest = std::max(largest, gap);
  }
  return largest;
}

Doubles summingToOne(Doubles values) {
  const double total = sumOf(values);
  for (double& value : values) value /= total;
  return values;
}

Doubles solveLinear(DoubleRows matrix, Doubles right) {
  const std::size_t size = right.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = 0; row < size; ++row) {
      if (row == pivot) continue;
      const double ratio = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t at = pivot; at < size; ++at) matrix[row][at] -= ratio * matrix[pivot][at];
      right[row] -= ratio * right[pivot];
    }
  }
  for (std::size_t row = 0; row < size; ++row) right[row] /= matrix[row][row];
  return right;
}

std::vector<int> byDistance(const DoubleRows& words, const Doubles& x) {
  Doubles distances;
  for (const Doubles& word : words) distances.push_back(squaredDistance(word, x));
  std::vector<int> order(words.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int first, int second) { return distances[first] < distances[second]; });
  return order;
}

double gaussian(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(random.uniform(0, 2 * std::numbers::pi));
}

Matrix uniformMatrix(int rows, int columns, Random& random, double low, double high) {
  Matrix matrix(rows, columns);
  std::generate_n(matrix.data(), matrix.size(), [&] { return random.uniform(low, high); });
  return matrix;
}

Matrix pointsAround(const Matrix& centres, int rows, double deviation, Random& random) {
  Matrix points(rows, centres.cols());
  float* next = points.data();
  for (int row = 0; row < rows; ++row) {
    for (const float centre : rowOf(centres, row % centres.rows()))
      *next++ = centre + deviation * gaussian(random);
  }
  return points;
}

std::vector<Picture> scenePictures(int perClass, int side) {
  const QTemporaryDir folder;
  writeSyntheticDataset(folder.filePath("scenes"), {.imagesPerClass = perClass, .side = side});
  const Dataset dataset =
      openDataset(folder.filePath("scenes"), Cache(folder.filePath("cache")), Job());
  std::vector<Picture> pictures;
  pictures.reserve(dataset.samples.size());
  for (const Sample& sample : dataset.samples)
    pictures.push_back(readPicture(dataset.pathOf(sample), {}));
  return pictures;
}

Vocabulary vocabularyOf(const Matrix& sample, int words, Encoding method) {
  Vocabulary vocabulary{.range = Range::of(sample)};
  if (method == Encoding::None) return vocabulary;
  vocabulary.words = refineWords(sample, vocabulary.range, drawWords(sample, words, 1), 10, Job());
  vocabulary.distortion = distortion(sample, vocabulary.words, vocabulary.range, Job());
  if (method == Encoding::Sparse)
    vocabulary.words = learnAtoms(sample, vocabulary.words, 0.15F, 5, Job());
  if (method == Encoding::Fisher) {
    const Mixture mixture = fitMixture(sample, vocabulary.range, vocabulary.words, 15, Job());
    vocabulary.words = mixture.means;
    vocabulary.variances = mixture.variances;
    vocabulary.priors = mixture.priors;
  }
  return vocabulary;
}

}  // namespace poolbench::testing

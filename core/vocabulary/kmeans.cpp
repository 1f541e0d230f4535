#include "core/vocabulary/kmeans.h"

#include <algorithm>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/compute/vector_ops.h"
#include "core/vocabulary/codebook.h"

namespace poolbench {
namespace {

/// Each thread sums its own words in the sample's order, so that the threads do not matter.
void moveToMeans(Matrix& words, const MatrixView& sample, const std::vector<int>& nearest,
                 const std::vector<int>& counts, const Job& job) {
  const std::size_t share = (words.rows() + job.threads - 1) / job.threads;
  parallelRanges(job, words.rows(), share, [&](std::size_t begin, std::size_t end) {
    std::vector<int> own(nearest.size());
    std::size_t owned = 0;
    for (std::size_t row = 0; row < nearest.size(); ++row) {
      own[owned] = row;
      owned += nearest[row] - begin < end - begin ? 1 : 0;
    }
    own.resize(owned);
    Matrix sums = Matrix::Zero(end - begin, words.cols());
    for (const int row : own) {
      addScaled(sums.row(nearest[row] - begin).data(), 1, sample.row(row).data(), words.cols());
    }
    for (std::size_t word = begin; word < end; ++word) {
      if (counts[word] > 0) words.row(word) = sums.row(word - begin) / counts[word];
    }
  });
}

void restartEmptyWords(Matrix& words, std::vector<int> counts, const Range& range, Random& random) {
  for (Eigen::Index word = 0; word < words.rows(); ++word) {
    if (counts[word] > 0) continue;
    const auto fullest = std::ranges::max_element(counts) - counts.begin();
    for (Eigen::Index dimension = 0; dimension < words.cols(); ++dimension) {
      const float nudge = random.uniform(-0.01, 0.01) * range.reach[dimension];
      words(word, dimension) = words(fullest, dimension) + nudge;
    }
    // Its members may all be equal, as flat patches are, so the next word tries another.
    counts[word] = counts[fullest] = 1;
  }
}

}  // namespace

Matrix drawWords(const MatrixView& sample, int count, std::uint64_t seed) {
  const std::vector<int> order = Random(seed).permutation(sample.rows());
  Matrix words(count, sample.cols());
  for (int word = 0; word < count; ++word) words.row(word) = sample.row(order[word]);
  return words;
}

std::vector<int> nearestWords(const MatrixView& sample, const MatrixView& words, const Range& range,
                              const Job& job) {
  const Codebook codebook(words, range);
  std::vector<int> nearest(sample.rows());
  parallelRanges(
      job, sample.rows(), 32 * Scorer::kBlockRows, [&](std::size_t begin, std::size_t end) {
        const Rows<int> found = codebook.nearest(sample.middleRows(begin, end - begin), 1);
        std::copy_n(found.data(), found.size(), &nearest[begin]);
      });
  return nearest;
}

Matrix refineWords(const MatrixView& sample, const Range& range, Matrix words, int iterations,
                   const Job& job) {
  Random random(words.rows());
  for (int iteration = 0; iteration < iterations; ++iteration) {
    const std::vector<int> nearest =
        nearestWords(sample, words, range, job.step(iteration, iterations));
    std::vector<int> counts(words.rows());
    for (const int word : nearest) ++counts[word];
    moveToMeans(words, sample, nearest, counts, job.silent());
    if (iteration + 1 < iterations) restartEmptyWords(words, counts, range, random);
  }
  return words;
}

float distortion(const MatrixView& sample, const MatrixView& words, const Range& range,
                 const Job& job) {
  const std::vector<int> nearest = nearestWords(sample, words, range, job);
  double total = 0;
  for (Eigen::Index row = 0; row < sample.rows(); ++row) {
    total += (sample.row(row) - words.row(nearest[row])).squaredNorm();
  }
  return total / sample.rows();
}

}  // namespace poolbench

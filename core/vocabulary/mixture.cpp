#include "core/vocabulary/mixture.h"

#include <algorithm>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/vocabulary/ranking.h"

namespace poolbench {
namespace {

using Sums = Rows<double>;  // For each component: the mass, then the sums of x, then those of x².

/// The log density is x·(m / v) - x²·(1 / 2v) plus a constant: linear in x and x².
Matrix logDensityWeights(const Mixture& mixture, const Range& range) {
  const Matrix precisions =
      mixture.variances.array().inverse().rowwise() * ByteRows::step(range).array().square();
  Matrix weights(precisions.rows(), 2 * precisions.cols());
  weights << ByteRows::unitsOf(mixture.means, range).cwiseProduct(precisions), precisions / -2;
  return weights;
}

/// Both halves are integers already; x is stretched to fill 15 bits, as x² does.
InputGrid momentGrid(Eigen::Index length) {
  InputGrid grid{RowVector::Zero(2 * length), RowVector::Ones(2 * length), 127 * 128};
  grid.step.head(length) /= 128;
  return grid;
}

Sums expectation(const ByteRows& rows, const Posteriors& posteriors, int components) {
  Sums sums = Sums::Zero(components, 1 + 2 * rows.length);
  sumMoments(rows, ContributionsByWord::from(posteriors.of(rows), components),
             {std::vector<int>(rows.count())},
             [&](int word, int /*group*/, const Moments& moments) {
               sums(word, 0) = moments.mass;
               for (int at = 0; at < rows.length; ++at) {
                 sums(word, 1 + at) = moments.first[at] / kWeightSteps;
                 sums(word, 1 + rows.length + at) = moments.second[at] / kWeightSteps;
               }
             });
  return sums;
}

RowVector varianceOf(const MatrixView& sample) {
  Eigen::RowVectorXd sum = Eigen::RowVectorXd::Zero(sample.cols());
  Eigen::RowVectorXd squares = sum;
  for (const auto row : sample.rowwise()) {
    sum += row.cast<double>();
    squares += row.cast<double>().cwiseAbs2();
  }
  return (squares / sample.rows() - (sum / sample.rows()).cwiseAbs2()).cast<float>();
}

}  // namespace

Posteriors::Posteriors(const Mixture& mixture, const Range& range)
    : scorer_(logDensityWeights(mixture, range), momentGrid(mixture.means.cols())) {
  // The constant belongs to the rounded weights: with any other, large terms would fail to cancel.
  const Eigen::Index length = mixture.means.cols();
  const Matrix means = ByteRows::unitsOf(mixture.means, range);
  const Matrix& weights = scorer_.roundedWeights();
  RowVector offsets(weights.rows());
  for (Eigen::Index word = 0; word < weights.rows(); ++word) {
    double offset = std::log(mixture.priors[word]);
    for (Eigen::Index at = 0; at < length; ++at) {
      const double mean = means(word, at);
      offset -= std::log(mixture.variances(word, at)) / 2 +
                (weights(word, at) + weights(word, length + at) * mean) * mean;
    }
    offsets[word] = offset;
  }
  scorer_.setOffsets(offsets);
}

WordWeights Posteriors::of(const ByteRows& rows) const {
  WordWeights weights;
  const int count = rows.count();
  weights.starts.reserve(count + 1);
  weights.entries.reserve(count * 12);
  Matrix moments(Scorer::kBlockRows, 2 * rows.length);
  for (int first = 0; first < count; first += Scorer::kBlockRows) {
    const int block = std::min(Scorer::kBlockRows, count - first);
    for (int row = 0; row < block; ++row) {
      expandRow(rows.row(first + row), rows.length, moments.row(row).data());
    }
    scorer_.scan(moments.topRows(block), [&](int /*first*/, const MatrixView& scores) {
      appendSoftmax(scores.data(), scores.rows(), scores.cols(), weights);
    });
  }
  return weights;
}

Mixture fitMixture(const MatrixView& sample, const Range& range, Matrix means, int iterations,
                   const Job& job) {
  const int components = means.rows();
  const Eigen::Index length = sample.cols();
  const std::size_t shareRows = std::max<std::size_t>(4096, sample.rows() / 64 + 1);
  std::vector<ByteRows> shares((sample.rows() + shareRows - 1) / shareRows);
  parallelRanges(job.silent(), sample.rows(), shareRows, [&](std::size_t begin, std::size_t end) {
    shares[begin / shareRows] = ByteRows::of(sample.middleRows(begin, end - begin), range);
  });

  const RowVector step = ByteRows::step(range);
  const RowVector variance = varianceOf(sample);
  // Nor can a variance be known to be below that of half a rounding step.
  const RowVector floor = (step.cwiseAbs2() / 4).cwiseMax(1e-4F * variance.maxCoeff());
  const RowVector initial = (variance / 4).cwiseMax(floor);
  Mixture mixture{std::move(means), initial.replicate(components, 1),
                  RowVector::Constant(components, 1.0F / components)};

  Random random(components);
  std::vector<Sums> shareSums(shares.size());
  for (int iteration = 0; iteration < iterations; ++iteration) {
    const Posteriors posteriors(mixture, range);
    parallelFor(job.step(iteration, iterations), shares.size(), [&](std::size_t share) {
      shareSums[share] = expectation(shares[share], posteriors, components);
    });
    Sums sums = Sums::Zero(components, 1 + 2 * length);
    for (const Sums& share : shareSums) sums += share;
    for (int word = 0; word < components; ++word) {
      const double mass = sums(word, 0);
      mixture.priors[word] = std::max(mass, 1.0) / sample.rows();
      if (mass < 1) {
        mixture.means.row(word) = sample.row(random.below(sample.rows()));
        mixture.variances.row(word) = initial;
        continue;
      }
      const Eigen::RowVectorXd mean = sums.row(word).segment(1, length) / mass;
      const Eigen::RowVectorXd spread = sums.row(word).tail(length) / mass - mean.cwiseAbs2();
      mixture.means.row(word) = mean.cast<float>().cwiseProduct(step) + range.centre;
      mixture.variances.row(word) =
          spread.cast<float>().cwiseProduct(step.cwiseAbs2()).cwiseMax(floor);
    }
  }
  mixture.priors /= mixture.priors.sum();
  return mixture;
}

}  // namespace poolbench

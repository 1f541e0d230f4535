#include "core/vocabulary/lasso.h"

#include <algorithm>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/compute/vector_ops.h"

namespace poolbench {
namespace {

constexpr int kMostAtoms = 64;
constexpr float kLassoTolerance = 5e-4F;

Matrix unitRows(const MatrixView& rows) {
  return rows.array().colwise() / rows.rowwise().norm().array().max(1e-12F);
}

/// The lasso on a few atoms, by coordinate descent. Atoms join as the residual calls for them.
class ActiveSet {
 public:
  ActiveSet(const Matrix& gram, float lambda)
      : gram_(gram),
        lambda_(lambda),
        residual_(gram.rows()),
        local_(Matrix::Zero(kMostAtoms, kMostAtoms)) {}

  void solve(const float* correlations, WordWeights& weights) {
    size_ = 0;
    std::copy_n(correlations, residual_.size(), residual_.begin());
    while (size_ < kMostAtoms) {
      for (int at = 0; at < size_; ++at) residual_[atoms_[at]] = 0;
      const float largest = largestMagnitude(residual_);
      if (largest <= lambda_ + kLassoTolerance) break;
      const auto atom =
          std::ranges::find_if(residual_, [&](float value) { return std::abs(value) == largest; });
      join(atom - residual_.begin());
      descend();
      const float* rows[kMostAtoms + 1] = {correlations};
      float factors[kMostAtoms + 1] = {1};
      for (int at = 0; at < size_; ++at) {
        rows[at + 1] = gram_.row(atoms_[at]).data();
        factors[at + 1] = -codes_[at];
      }
      combineRows(rows, factors, size_ + 1, residual_.size(), residual_.data());
    }
    for (int at = 0; at < size_; ++at) weights.add(atoms_[at], codes_[at]);
    weights.endDescriptor();
  }

 private:
  void join(int atom) {
    atoms_[size_] = atom;
    codes_[size_] = 0;
    slopes_[size_] = residual_[atom];
    for (int at = 0; at <= size_; ++at)
      local_(size_, at) = local_(at, size_) = gram_(atom, atoms_[at]);
    ++size_;
  }

  void descend() {
    float largestMove = 1;
    for (int sweep = 0; sweep < 500 && largestMove > kLassoTolerance / 2; ++sweep) {
      largestMove = 0;
      for (int at = size_ - 1; at >= 0; --at) {
        const float free = codes_[at] + slopes_[at];
        const float move = free - std::clamp(free, -lambda_, lambda_) - codes_[at];
        codes_[at] += move;
        largestMove = std::max(largestMove, std::abs(move));
        for (int four = 0; four < size_; four += 4) {
          slopes_.segment<4>(four) -= move * local_.row(at).segment<4>(four);
        }
      }
    }
  }

  const Matrix& gram_;
  float lambda_;
  std::vector<float> residual_;  // Each atom's correlation with what the code leaves unexplained.
  Matrix local_;
  int size_ = 0;
  int atoms_[kMostAtoms] = {};
  float codes_[kMostAtoms] = {};
  RowVector slopes_ = RowVector::Zero(kMostAtoms);
};

}  // namespace

Lasso::Lasso(const MatrixView& atoms, float lambda)
    : scorer_(atoms, InputGrid::covering(
                         {RowVector::Zero(atoms.cols()), RowVector::Constant(atoms.cols(), 0.5F)})),
      gram_(Matrix::Zero(atoms.rows(), atoms.rows())),
      lambda_(lambda) {
  addProduct(gram_, atoms, atoms, Transposed::Second);
}

WordWeights Lasso::of(const MatrixView& descriptors) const {
  WordWeights weights;
  ActiveSet set(gram_, lambda_);
  scorer_.scan(unitRows(descriptors), [&](int /*first*/, const MatrixView& correlations) {
    for (const auto row : correlations.rowwise()) set.solve(row.data(), weights);
  });
  return weights;
}

Matrix learnAtoms(const MatrixView& sample, const MatrixView& words, float lambda, int batches,
                  const Job& job) {
  constexpr std::size_t kShare = 256;
  constexpr float kMemory = 0.7F;  // Earlier batches were coded with poorer atoms.
  Matrix atoms = unitRows(words);
  Matrix codeProducts = Matrix::Zero(atoms.rows(), atoms.rows());
  Matrix weightedRows = Matrix::Zero(atoms.rows(), atoms.cols());
  const std::vector<int> order = Random(atoms.rows()).permutation(sample.rows());
  for (int batch = 0; batch < batches; ++batch) {
    const std::vector<int> members(order.begin() + order.size() * batch / batches,
                                   order.begin() + order.size() * (batch + 1) / batches);
    const Matrix rows = unitRows(Matrix(sample(members, Eigen::all)));
    const Lasso lasso(atoms, lambda);
    std::vector<WordWeights> shares((rows.rows() + kShare - 1) / kShare);
    parallelRanges(job.step(batch, batches), rows.rows(), kShare,
                   [&](std::size_t begin, std::size_t end) {
                     shares[begin / kShare] = lasso.of(rows.middleRows(begin, end - begin));
                   });
    codeProducts *= kMemory;
    weightedRows *= kMemory;
    for (Eigen::Index row = 0; row < rows.rows(); ++row) {
      const std::span code = shares[row / kShare].of(row % kShare);
      for (const WordWeight& one : code) {
        weightedRows.row(one.word) += one.weight() * rows.row(row);
        for (const WordWeight& other : code)
          codeProducts(one.word, other.word) += one.weight() * other.weight();
      }
    }
    for (Eigen::Index atom = 0; atom < atoms.rows(); ++atom) {
      RowVector target = weightedRows.row(atom);
      for (Eigen::Index other = 0; other < atoms.rows(); ++other) {
        const float product = codeProducts(atom, other);
        if (other != atom && product != 0) target -= product * atoms.row(other);
      }
      if (target.norm() > 1e-6F) atoms.row(atom) = target.normalized();
    }
  }
  return atoms;
}

}  // namespace poolbench

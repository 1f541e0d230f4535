#pragma once

#include <algorithm>
#include <vector>

#include "core/compute/matrix.h"
#include "core/learning/kernels.h"

// One-versus-rest SVMs with the hinge loss. As in LIBLINEAR, the bias is the weight of one more
// feature; its square is the training vectors' mean squared norm, so that scaling them changes
// nothing.
namespace poolbench {

/// How many times one vector is a positive example of a class, and how many a negative one.
/// Identical pictures are one vector: with opposite labels and a hard margin, two variables would
/// take millions of steps to cancel each other.
struct Examples {
  int positive = 0;
  int negative = 0;

  /// The best value of this vector's coefficient while all others stay, given its present score and
  /// its kernel with itself.
  float bestCoefficient(float coefficient, float score, float inverseDiagonal, float cost) const {
    const float turn = static_cast<float>(positive - negative) * cost;
    const float towardsPlus = coefficient + (1 - score) * inverseDiagonal;
    const float towardsMinus = coefficient - (1 + score) * inverseDiagonal;
    return std::clamp(std::clamp(turn, towardsMinus, towardsPlus),
                      static_cast<float>(-negative) * cost, static_cast<float>(positive) * cost);
  }
};

/// For each class, one entry a training vector.
using Targets = std::vector<std::vector<Examples>>;

struct Cost {
  double value = 10;
  bool relative = true;  ///< To be divided by the training vectors' mean squared norm.

  double given(double meanSquaredNorm) const { return relative ? value / meanSquaredNorm : value; }
};

struct Classifier {
  Matrix coefficients{};  ///< For each class, one a training vector.
  Matrix weights{};       ///< For each class, one a dimension. Only the primal solver has them.
  RowVector biases{};
  double cost = 0;
  bool converged = true;
};

/// Coordinate descent in the dual, until no score is more than 1e-3 from where it should be.
Classifier solveDual(const MatrixView& kernel, const Targets& targets, const Cost& cost,
                     const Job& job);

/// Stochastic gradient steps on the primal weights, one vector at a time. Each step's length
/// follows from that vector's error (as in SDCA), so there is no schedule to tune and the optimum
/// is the dual solver's. It stops after a pass in which no score was far from where it should be,
/// and returns the mean of the weights over that pass, which is much closer still. If no
/// such pass comes, it returns the mean over the later half of its passes.
Classifier solvePrimal(const VectorSource& vectors, const Targets& targets, const Cost& cost,
                       const Job& job);

}  // namespace poolbench

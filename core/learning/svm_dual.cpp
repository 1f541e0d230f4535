#include <atomic>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/compute/vector_ops.h"
#include "core/learning/svm.h"

namespace poolbench {
namespace {

struct DualProblem {
  const MatrixView& kernel;
  float biasSquare;
  float cost;
  RowVector diagonal;
  RowVector inverseDiagonal;
  std::vector<std::vector<int>> orders;
};

bool solveOneClass(const DualProblem& problem, const std::vector<Examples>& examples,
                   std::span<float> coefficients, float& bias, const Job& job) {
  constexpr int kMostSweeps = 5000;
  const std::size_t count = examples.size();
  // Under a small cost no score can move by much, so the tolerance shrinks with it.
  const float tolerance = 1e-3F * std::min(1.0F, problem.cost * problem.biasSquare);
  std::vector<float> scores(count);
  float offset = 0;
  float worst = 0;
  bool converged = false;
  for (int sweep = 0; sweep < kMostSweeps && !converged; ++sweep) {
    job.throwIfCancelled();
    // A check is cheap and a step reads a whole row, so only the larger errors earn a step.
    const float threshold = std::max(tolerance / 2, worst / 4);
    worst = 0;
    for (const int at : problem.orders[sweep % problem.orders.size()]) {
      const float best = examples[at].bestCoefficient(coefficients[at], scores[at] + offset,
                                                      problem.inverseDiagonal[at], problem.cost);
      const float step = best - coefficients[at];
      const float error = std::abs(step) * problem.diagonal[at];
      worst = std::max(worst, error);
      if (error < threshold) continue;
      coefficients[at] = best;
      offset += step * problem.biasSquare;
      addScaled(scores.data(), step, problem.kernel.row(at).data(), count);
    }
    converged = worst < tolerance;
  }
  bias = offset;
  return converged;
}

}  // namespace

Classifier solveDual(const MatrixView& kernel, const Targets& targets, const Cost& cost,
                     const Job& job) {
  const double mean = kernel.diagonal().cast<double>().mean();
  const float biasSquare = mean > 0 ? mean : 1;
  Classifier classifier{Matrix::Zero(targets.size(), kernel.rows()),
                        {},
                        RowVector(targets.size()),
                        cost.given(biasSquare)};
  const RowVector diagonal = kernel.diagonal().array() + biasSquare;
  DualProblem problem{
      kernel, biasSquare, static_cast<float>(classifier.cost), diagonal, diagonal.cwiseInverse(),
      {}};
  Random random(kernel.rows());
  for (int order = 0; order < 7; ++order)
    problem.orders.push_back(random.permutation(kernel.rows()));
  std::atomic<bool> converged = true;
  parallelFor(job, targets.size(), [&](std::size_t label) {
    if (!solveOneClass(problem, targets[label], rowOf(classifier.coefficients, label),
                       classifier.biases[label], job)) {
      converged = false;
    }
  });
  classifier.converged = converged;
  return classifier;
}

}  // namespace poolbench

#include <atomic>
#include <limits>
#include <utility>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/compute/vector_ops.h"
#include "core/learning/svm.h"

namespace poolbench {
namespace {

/// What one class keeps between passes. It depends on no other class, so how the classes are shared
/// out among threads changes nothing.
struct ClassState {
  int label;
  /// Vectors far on their right side rest until the others have settled.
  std::vector<bool> resting;
  bool everyoneAwake = true;
  bool converged = false;
  float worst = 0;
  float restBeyond = std::numeric_limits<float>::infinity();

  void endPass(float tolerance) {
    converged = converged || (worst < tolerance && everyoneAwake);
    everyoneAwake = worst < tolerance;
    if (everyoneAwake) resting.assign(resting.size(), false);
    restBeyond = std::min(worst, 0.3F);
    worst = 0;
  }
};

RowVector squaredNormsOf(const VectorSource& vectors, std::size_t count, const Job& job) {
  RowVector squares(count);
  parallelRanges(job, count, 64, [&](std::size_t begin, std::size_t end) {
    std::vector<float> vector(vectors.length);
    for (std::size_t row = begin; row < end; ++row) {
      vectors.read(row, 0, vector);
      squares[row] = dot(vector.data(), vector.data(), vector.size());
    }
  });
  return squares;
}

}  // namespace

Classifier solvePrimal(const VectorSource& vectors, const Targets& targets, const Cost& cost,
                       const Job& job) {
  constexpr int kMostPasses = 300;
  const std::size_t count = targets.front().size();
  const RowVector squares = squaredNormsOf(vectors, count, job.part(0, 0.05));
  const double mean = squares.cast<double>().mean();
  const float biasSquare = mean > 0 ? mean : 1;
  Classifier classifier{Matrix::Zero(targets.size(), count),
                        Matrix::Zero(targets.size(), vectors.length),
                        RowVector::Zero(targets.size()), cost.given(biasSquare)};
  const float tolerance = 0.02F * std::min<float>(1, classifier.cost * biasSquare);

  const auto step = [&](ClassState& state, int row, const std::vector<float>& vector) {
    float* weights = classifier.weights.row(state.label).data();
    float& coefficient = classifier.coefficients(state.label, row);
    const Examples examples = targets[state.label][row];
    const float score = dot(weights, vector.data(), vector.size()) + classifier.biases[state.label];
    const float diagonal = squares[row] + biasSquare;
    const float move =
        examples.bestCoefficient(coefficient, score, 1 / diagonal, classifier.cost) - coefficient;
    state.worst = std::max(state.worst, std::abs(move) * diagonal);
    state.resting[row] = move == 0 && std::abs(std::abs(score) - 1) > state.restBeyond;
    if (std::abs(move) * diagonal < tolerance / 4) return;
    coefficient += move;
    classifier.biases[state.label] += move * biasSquare;
    addScaled(weights, move, vector.data(), vector.size());
  };

  std::atomic<bool> converged = true;
  const std::size_t together =
      std::min<std::size_t>(32, (targets.size() + job.threads - 1) / job.threads);
  parallelRanges(job.part(0.05, 1), targets.size(), together,
                 [&](std::size_t begin, std::size_t end) {
                   std::vector<ClassState> states;
                   for (std::size_t label = begin; label < end; ++label)
                     states.push_back({static_cast<int>(label), std::vector<bool>(count)});
                   std::vector<float> vector(vectors.length);
                   Random random(count);
                   for (int pass = 0; pass < kMostPasses && !states.empty(); ++pass) {
                     for (const int row : random.permutation(count)) {
                       job.throwIfCancelled();
                       bool loaded = false;
                       for (ClassState& state : states) {
                         if (state.resting[row]) continue;
                         if (!std::exchange(loaded, true)) vectors.read(row, 0, vector);
                         step(state, row, vector);
                       }
                     }
                     for (ClassState& state : states) state.endPass(tolerance);
                     std::erase_if(states, [](const ClassState& state) { return state.converged; });
                   }
                   if (!states.empty()) converged = false;
                 });
  classifier.converged = converged;
  return classifier;
}

}  // namespace poolbench

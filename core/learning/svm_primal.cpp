#include <atomic>
#include <limits>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/compute/vector_ops.h"
#include "core/learning/svm.h"

namespace poolbench {
namespace {

struct Step {
  int row;
  float move;
  float time;  ///< From 0 to 1 over its pass.
};

/// What one class keeps between passes. It depends on no other class, so how the classes are shared
/// out among threads changes nothing.
struct ClassState {
  int label;
  /// Vectors far on their right side rest until the others have settled.
  std::vector<bool> resting;
  /// The steps of this pass, in order.
  std::vector<Step> steps{};
  bool everyoneAwake = true;
  bool converged = false;
  float worst = 0;
  float restBeyond = std::numeric_limits<float>::infinity();

  void endPass(float tolerance) {
    converged = converged || (worst < tolerance && everyoneAwake);
    everyoneAwake = worst < tolerance;
    if (everyoneAwake) resting.assign(resting.size(), false);
    if (!converged) steps.clear();
    restBeyond = std::min(worst / 2, 0.2F);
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
  // The more steps the final mean is taken over, the larger each may be.
  const float looseness = std::clamp(std::sqrt(static_cast<float>(count)) / 600, 0.02F, 0.35F);
  const float tolerance = looseness * std::min<float>(1, classifier.cost * biasSquare);

  const auto apply = [&](int label, int row, float move) {
    classifier.coefficients(label, row) += move;
    classifier.biases[label] += move * biasSquare;
    vectors.addTo(classifier.weights.row(label).data(), move, row);
  };
  const auto step = [&](ClassState& state, int row, float time) {
    const float coefficient = classifier.coefficients(state.label, row);
    const float score = vectors.dotWith(row, classifier.weights.row(state.label).data()) +
                        classifier.biases[state.label];
    const float diagonal = squares[row] + biasSquare;
    const float move = targets[state.label][row].bestCoefficient(coefficient, score, 1 / diagonal,
                                                                 classifier.cost) -
                       coefficient;
    state.worst = std::max(state.worst, std::abs(move) * diagonal);
    state.resting[row] = move == 0 && std::abs(std::abs(score) - 1) > state.restBeyond;
    if (std::abs(move) * diagonal < tolerance / 8) return;
    apply(state.label, row, move);
    state.steps.push_back({row, move, time});
  };

  std::atomic<bool> converged = true;
  // Alone, a class keeps its weights in the CPU's cache. Many classes share each read from the
  // disk.
  const std::size_t together = std::clamp<std::size_t>(targets.size() / (8 * job.threads), 1, 32);
  parallelRanges(job.part(0.05, 1), targets.size(), together,
                 [&](std::size_t begin, std::size_t end) {
                   std::vector<ClassState> states;
                   for (std::size_t label = begin; label < end; ++label)
                     states.push_back({static_cast<int>(label), std::vector<bool>(count)});
                   Random random(count);
                   for (int pass = 0; pass < kMostPasses && !states.empty(); ++pass) {
                     const std::vector<int> order = random.permutation(count);
                     for (std::size_t at = 0; at < count; ++at) {
                       job.throwIfCancelled();
                       for (ClassState& state : states) {
                         if (!state.resting[order[at]])
                           step(state, order[at], static_cast<float>(at) / count);
                       }
                     }
                     for (ClassState& state : states) {
                       state.endPass(tolerance);
                       // The mean over the last pass holds each of its steps for the time that was
                       // left.
                       for (const Step& taken : state.steps)
                         apply(state.label, taken.row, -taken.move * taken.time);
                     }
                     std::erase_if(states, [](const ClassState& state) { return state.converged; });
                   }
                   if (!states.empty()) converged = false;
                 });
  classifier.converged = converged;
  return classifier;
}

}  // namespace poolbench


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

/// One team a thread, with about equal work. A team reads each vector once for all its classes.
std::vector<std::vector<ClassState*>> evenTeams(std::vector<ClassState>& states, int threads) {
  std::vector<std::pair<std::ptrdiff_t, ClassState*>> byWork;
  byWork.reserve(states.size());
  for (ClassState& state : states)
    byWork.emplace_back(std::count(state.resting.begin(), state.resting.end(), false), &state);
  std::sort(byWork.rbegin(), byWork.rend());
  std::vector<std::vector<ClassState*>> teams(std::min<std::size_t>(threads, states.size()));
  std::vector<std::ptrdiff_t> loads(teams.size());
  for (const auto& [work, state] : byWork) {
    const auto lightest = std::ranges::min_element(loads) - loads.begin();
    loads[lightest] += work;
    teams[lightest].push_back(state);
  }
  return teams;
}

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
  const float looseness = std::clamp(std::sqrt(static_cast<float>(count)) / 500, 0.02F, 0.4F);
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

  std::vector<ClassState> states;
  states.reserve(targets.size());
  for (int label = 0; label < std::ssize(targets); ++label)
    states.push_back({label, std::vector<bool>(count)});
  Random random(count);
  for (int pass = 0; pass < kMostPasses && !states.empty(); ++pass) {
    const std::vector<int> order = random.permutation(count);
    const std::vector<std::vector<ClassState*>> teams = evenTeams(states, job.threads);
    parallelFor(job.silent(), teams.size(), [&](std::size_t team) {
      for (std::size_t at = 0; at < count; ++at) {
        job.throwIfCancelled();
        for (ClassState* state : teams[team]) {
          if (!state->resting[order[at]]) step(*state, order[at], static_cast<float>(at) / count);
        }
      }
      for (ClassState* state : teams[team]) {
        state->endPass(tolerance);
        // The mean over the last pass holds each of its steps for the time that was left.
        for (const Step& taken : state->steps)
          apply(state->label, taken.row, -taken.move * taken.time);
      }
    });
    std::erase_if(states, [](const ClassState& state) { return state.converged; });
    job.report(1 - 0.95 * std::pow(0.85, pass + 1));
  }
  classifier.converged = states.empty();
  return classifier;
}

}  // namespace poolbench

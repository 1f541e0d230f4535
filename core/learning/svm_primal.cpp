#include <limits>

#include "core/compute/parallel.h"
#include "core/compute/random.h"
#include "core/learning/common_direction.h"
#include "core/learning/svm.h"

// A step along one vector mostly moves the weights along the direction that all vectors share, and
// so must be short. Here the weights follow only a small share of that part at once, and catch up
// between passes (a proximal step). That allows several times longer steps to the same optimum.
namespace poolbench {
namespace {

constexpr int kMostPasses = 300;

struct TakenStep {
  int row;
  float move;
  float time;  ///< From 0 to 1 over its pass.
};

/// The fewer coefficients are free to answer a change along the common direction, the more of it
/// the weights must follow at once.
float followedShare(Eigen::Index freeCoefficients) {
  return std::clamp(10 / static_cast<float>(freeCoefficients + 1), 0.02F, 1.0F);
}

/// What one class keeps between passes. It depends on no other class, so how the classes are shared
/// out among threads changes nothing.
struct ClassState {
  int label;
  /// Vectors far on their right side rest until the others have settled.
  std::vector<bool> resting;
  float followed = followedShare(std::ssize(resting));
  /// How far along the common direction the true weights lie behind the stored ones.
  double lag = 0;
  /// The steps of this pass, in order.
  std::vector<TakenStep> steps{};
  int passes = 0;
  bool everyoneAwake = true;
  bool converged = false;
  float worst = 0;
  float restBeyond = std::numeric_limits<float>::infinity();
  /// The weights and the bias, summed over the ends of the late passes.
  RowVector lateWeights{};
  double lateBias = 0;
  int latePasses = 0;
};

/// One team a thread, with about equal work. A team reads each vector once for all its classes.
std::vector<std::vector<ClassState*>> evenTeams(std::vector<ClassState>& states, int threads) {
  std::vector<std::pair<std::ptrdiff_t, ClassState*>> byWork;
  byWork.reserve(states.size());
  for (ClassState& state : states) {
    if (state.converged) continue;
    byWork.emplace_back(std::count(state.resting.begin(), state.resting.end(), false), &state);
  }
  std::sort(byWork.rbegin(), byWork.rend());
  std::vector<std::vector<ClassState*>> teams(std::min<std::size_t>(threads, byWork.size()));
  std::vector<std::ptrdiff_t> loads(teams.size());
  for (const auto& [work, state] : byWork) {
    const auto lightest = std::ranges::min_element(loads) - loads.begin();
    loads[lightest] += work;
    teams[lightest].push_back(state);
  }
  return teams;
}

/// Threads may work on different classes at once.
class PrimalProblem {
 public:
  PrimalProblem(const VectorSource& vectors, const Targets& targets, const Cost& cost,
                const Job& job)
      : vectors_(vectors),
        targets_(targets),
        common_(vectors, targets.front().size(), job),
        classifier_{Matrix::Zero(targets.size(), targets.front().size()),
                    Matrix::Zero(targets.size(), vectors.length), RowVector::Zero(targets.size()),
                    cost.given(common_.biasSquare)} {
    // The more steps the final mean is taken over, the larger each may be.
    const float looseness =
        std::clamp(std::sqrt(static_cast<float>(targets.front().size())) / 500, 0.02F, 0.4F);
    tolerance_ = looseness * std::min<float>(1, classifier_.cost * common_.biasSquare);
  }

  void pass(std::span<ClassState* const> team, const std::vector<int>& order, const Job& job) {
    for (std::size_t at = 0; at < order.size(); ++at) {
      job.throwIfCancelled();
      std::vector<Stretch> vector;
      for (ClassState* state : team) {
        if (state->resting[order[at]]) continue;
        if (vector.empty()) vector = vectors_.stretchesOf(order[at]);
        step(*state, order[at], vector, static_cast<float>(at) / order.size());
      }
    }
    for (ClassState* state : team) endPass(*state);
  }

  Classifier finish(const std::vector<ClassState>& states) {
    for (const ClassState& state : states) {
      classifier_.weights.row(state.label) =
          state.converged ? weightsOf(state) : RowVector(state.lateWeights / state.latePasses);
      classifier_.biases[state.label] =
          state.converged ? biasOf(state) : state.lateBias / state.latePasses;
    }
    classifier_.converged = std::ranges::all_of(states, &ClassState::converged);
    return std::move(classifier_);
  }

 private:
  RowVector weightsOf(const ClassState& state) const {
    return classifier_.weights.row(state.label) - static_cast<float>(state.lag) * common_.weights;
  }

  double biasOf(const ClassState& state) const {
    return classifier_.biases[state.label] - state.lag * common_.bias;
  }

  void apply(ClassState& state, int row, std::span<const Stretch> vector, float move) {
    classifier_.coefficients(state.label, row) += move;
    classifier_.biases[state.label] += move * common_.biasSquare;
    addScaled(classifier_.weights.row(state.label).data(), move, vector);
    state.lag += (1 - state.followed) * move * common_.along[row];
  }

  void step(ClassState& state, int row, std::span<const Stretch> vector, float time) {
    const float along = common_.along[row];
    const float coefficient = classifier_.coefficients(state.label, row);
    const float score = dot(vector, classifier_.weights.row(state.label).data()) +
                        classifier_.biases[state.label] - state.lag * along;
    const float diagonal = common_.squares[row] - (1 - state.followed) * along * along;
    const float move = targets_[state.label][row].bestCoefficient(coefficient, score, 1 / diagonal,
                                                                  classifier_.cost) -
                       coefficient;
    state.worst = std::max(state.worst, std::abs(move) * diagonal);
    state.resting[row] = move == 0 && std::abs(std::abs(score) - 1) > state.restBeyond;
    if (std::abs(move) * diagonal < tolerance_ / 8) return;
    apply(state, row, vector, move);
    state.steps.push_back({row, move, time});
  }

  void endPass(ClassState& state) {
    const auto sizes = classifier_.coefficients.row(state.label).array().abs();
    const float followed =
        followedShare((sizes > 0 && sizes < 0.999F * static_cast<float>(classifier_.cost)).count());
    const float catchUp = std::abs(followed * state.lag) * common_.along.mean();
    const bool settled = std::max(state.worst, catchUp) < tolerance_;
    state.converged = settled && state.everyoneAwake;
    if (state.converged) {
      // The mean over the last pass holds each of its steps for the time that was left.
      for (const TakenStep& taken : state.steps)
        apply(state, taken.row, vectors_.stretchesOf(taken.row), -taken.move * taken.time);
      return;
    }
    if (++state.passes > kMostPasses / 2) {
      if (state.latePasses++ == 0) state.lateWeights.setZero(vectors_.length);
      state.lateWeights += weightsOf(state);
      state.lateBias += biasOf(state);
    }
    state.followed = followed;
    state.lag *= 1 - followed;
    state.everyoneAwake = settled;
    if (settled) state.resting.assign(state.resting.size(), false);
    state.steps.clear();
    state.restBeyond = std::min(state.worst / 2, 0.2F);
    state.worst = 0;
  }

  const VectorSource& vectors_;
  const Targets& targets_;
  CommonDirection common_;
  Classifier classifier_;
  float tolerance_ = 0;
};

}  // namespace

Classifier solvePrimal(const VectorSource& vectors, const Targets& targets, const Cost& cost,
                       const Job& job) {
  const std::size_t count = targets.front().size();
  PrimalProblem problem(vectors, targets, cost, job.part(0, 0.05));
  std::vector<ClassState> states;
  states.reserve(targets.size());
  for (int label = 0; label < std::ssize(targets); ++label)
    states.push_back({label, std::vector<bool>(count)});
  Random random(count);
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const std::vector<std::vector<ClassState*>> teams = evenTeams(states, job.threads);
    if (teams.empty()) break;
    const std::vector<int> order = random.permutation(count);
    parallelFor(job.silent(), teams.size(),
                [&](std::size_t team) { problem.pass(teams[team], order, job); });
    job.report(1 - 0.95 * std::pow(0.75, pass + 1));
  }
  return problem.finish(states);
}

}  // namespace poolbench

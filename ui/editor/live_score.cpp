#include "ui/editor/live_score.h"

namespace poolbench {
namespace {

/// Long enough that the steps of a drag are not each scored.
constexpr int kScorePauseMilliseconds = 150;
/// Features that take no longer are computed without asking.
constexpr double kUnaskedSeconds = 5;

}  // namespace

Spread ValidationScore::spread() const {
  std::vector<double> values;
  values.reserve(accuracies.size());
  for (const auto& [split, accuracy] : accuracies) values.push_back(accuracy);
  return spreadOf(values);
}

LiveScore::LiveScore(Session& session, const Draft& draft)
    : session_(session), draft_(draft), task_(session.limits()), tried_(session) {
  pause_.setSingleShot(true);
  pause_.setInterval(kScorePauseMilliseconds);
  connect(&pause_, &QTimer::timeout, this, &LiveScore::consider);
  connect(&tried_, &TriedSettings::changed, this, &LiveScore::changed);
  connect(&draft, &Draft::changed, this, &LiveScore::restart);
  connect(&session, &Session::datasetChanged, this, [this] {
    score_ = baseline_ = {};
    wantedFeatures_ = {};
    emit changed();
  });
  // A run leaves its features in the cache.
  connect(&session, &Session::runsChanged, this, [this] {
    if (active_ && state_ == State::NeedsFeatures) consider();
  });
  connect(&task_, &Task::failed, this, [this](const QString& message) {
    problem_ = message;
    setState(State::Failed);
  });
}

void LiveScore::setActive(bool active) {
  active_ = active;
  if (active && state_ != State::Scoring) restart();
}

void LiveScore::setState(State state) {
  state_ = state;
  emit changed();
}

void LiveScore::restart() {
  task_.cancel();
  pause_.stop();
  const auto& experiment = draft_.experiment();
  problem_ = draft_.problem();
  if (!experiment) return setState(problem_.isEmpty() ? State::Waiting : State::Failed);
  const auto& seen = seen_[experiment->dataset->fingerprint];
  const auto known = seen.find(experiment->identity);
  if (known != seen.end() && known->second.complete()) {
    score_ = known->second;
    if (!baseline_.complete()) baseline_ = score_;
    return setState(State::Done);
  }
  if (active_) pause_.start();
  setState(State::Waiting);
}

void LiveScore::consider() {
  const auto experiment = draft_.experiment();
  if (!experiment) return;
  task_.start(
      [experiment, cache = session_.cache()](const Job& job) {
        return estimate({experiment.get(), 1}, cache, job);
      },
      [this, experiment](const Estimate& expected) {
        expected_ = expected;
        const bool soon = expected.encoded || expected.seconds <= kUnaskedSeconds;
        const bool wanted = experiment->settings.digestThrough(Step::Encoding) == wantedFeatures_;
        if ((soon || wanted) && experiment->identity != stopped_) return start();
        setState(State::NeedsFeatures);
      });
}

void LiveScore::start() {
  const auto experiment = draft_.experiment();
  if (!experiment) return;
  pause_.stop();
  wantedFeatures_ = experiment->settings.digestThrough(Step::Encoding);
  stopped_ = {};
  task_.start(
      [this, experiment, cache = session_.cache()](const Job& job, const Task::Post& post) {
        const auto splitFinished = [&](int, int split, const SplitResult& result) {
          post([this, experiment, split, accuracy = result.accuracy, scored = result.images.size(),
                converged = result.converged] {
            record(*experiment, split, accuracy, scored, converged);
          });
        };
        evaluate({experiment.get(), 1}, Scoring::Validation, cache, job,
                 {.splitFinished = splitFinished});
      },
      [this] {
        if (!baseline_.complete()) baseline_ = score_;
        setState(State::Done);
      });
  setState(State::Scoring);
}

void LiveScore::stop() {
  task_.cancel();
  wantedFeatures_ = {};
  if (draft_.experiment()) stopped_ = draft_.experiment()->identity;
  setState(State::NeedsFeatures);
}

void LiveScore::record(const Experiment& experiment, int split, double accuracy, double scored,
                       bool converged) {
  const Split& members = experiment.splits[split];
  const double images = members.train.size() + members.validation.size() + members.test.size();
  if (score_.identity != experiment.identity) {
    score_ = {.settings = experiment.settings,
              .identity = experiment.identity,
              .splitsDigest = experiment.splitsDigest,
              .splitCount = static_cast<int>(experiment.splits.size()),
              .folds = members.validation.empty(),
              .multiLabel = experiment.dataset->multiLabel,
              .overlap = scored / std::max(1.0, images - scored)};
  }
  score_.accuracies[split] = accuracy;
  score_.converged &= converged;
  seen_[experiment.dataset->fingerprint][experiment.identity] = score_;
  tried_.add(experiment);
  emit changed();
}

bool LiveScore::stale() const {
  return !draft_.experiment() || draft_.experiment()->identity != score_.identity;
}

void LiveScore::pinBaseline() {
  if (!score_.complete()) return;
  baseline_ = score_;
  emit changed();
}

std::map<int, double> LiveScore::differences() const {
  std::map<int, double> bySplit;
  if (!baseline_.complete() || baseline_.splitsDigest != score_.splitsDigest) return bySplit;
  for (const auto& [split, accuracy] : score_.accuracies) {
    bySplit[split] = accuracy - baseline_.accuracies.at(split);
  }
  return bySplit;
}

PairedDifference LiveScore::pairedDifference() const {
  std::vector<double> before;
  std::vector<double> after;
  for (const auto& [split, difference] : differences()) {
    before.push_back(baseline_.accuracies.at(split));
    after.push_back(score_.accuracies.at(split));
  }
  return pairedTTest(before, after, score_.overlap);
}

}  // namespace poolbench

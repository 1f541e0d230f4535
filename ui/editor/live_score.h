#pragma once

#include <QTimer>
#include <map>

#include "core/experiment/evaluation.h"
#include "core/learning/statistics.h"
#include "ui/common/draft.h"
#include "ui/editor/tried_settings.h"

namespace poolbench {

/// One experiment's accuracies on validation images, or on folds of its training images.
struct ValidationScore {
  Settings settings{};
  Digest identity{};
  Digest splitsDigest{};
  int splitCount = 0;
  bool folds = true;
  bool multiLabel = false;
  /// Scored images over the others, which takes the place of test over training images in the
  /// corrected t-test: the more images two splits both score, the less each one adds.
  double overlap = 0;
  bool converged = true;
  std::map<int, double> accuracies{};  ///< By split, as they finish.

  bool complete() const { return splitCount > 0 && std::ssize(accuracies) == splitCount; }
  Spread spread() const;
};

/// Scores the draft after every edit, without a look at its test images.
class LiveScore : public QObject {
  Q_OBJECT

 public:
  enum class State {
    Waiting,        ///< For the draft, or for the editor to be shown.
    NeedsFeatures,  ///< They would take long enough to ask first.
    Scoring,
    Done,
    Failed,
  };

  LiveScore(Session& session, const Draft& draft);

  /// It works only while somebody looks.
  void setActive(bool active);
  /// Scores the draft, however long its features take.
  void start();
  void stop();

  State state() const { return state_; }
  const Estimate& expected() const { return expected_; }
  const QString& problem() const { return problem_; }
  const Task& task() const { return task_; }

  /// The latest that has any split.
  const ValidationScore& score() const { return score_; }
  /// Whether that belongs to settings that have been edited since.
  bool stale() const;

  /// The first whole score of a dataset, until another is pinned. It has no splits before that.
  const ValidationScore& baseline() const { return baseline_; }
  void pinBaseline();
  /// The score minus the baseline, by split. None unless both used the same splits.
  std::map<int, double> differences() const;
  PairedDifference pairedDifference() const;

  TriedSettings& tried() { return tried_; }

 signals:
  void changed();

 private:
  void restart();
  void consider();
  void record(const Experiment& experiment, int split, double accuracy, double scored,
              bool converged);
  void setState(State state);

  Session& session_;
  const Draft& draft_;
  Task task_;
  TriedSettings tried_;
  QTimer pause_;
  bool active_ = false;
  State state_ = State::Waiting;
  Estimate expected_;
  QString problem_;
  ValidationScore score_;
  ValidationScore baseline_;
  /// The features that the user agreed to wait for, and the experiment that the user stopped.
  Digest wantedFeatures_;
  Digest stopped_;
  /// By dataset and by experiment, so that an undo shows its score at once.
  std::map<Digest, std::map<Digest, ValidationScore>> seen_;
};

}  // namespace poolbench

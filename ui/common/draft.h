#pragma once

#include "ui/common/session.h"

namespace poolbench {

/// The experiment that the session's dataset and settings make, prepared after every edit.
class Draft : public QObject {
  Q_OBJECT

 public:
  explicit Draft(Session& session);

  /// Null while it is being prepared, without a dataset, and when there is a `problem`.
  const std::shared_ptr<const Experiment>& experiment() const { return experiment_; }
  /// Why the settings do not fit each other or the dataset.
  const QString& problem() const { return problem_; }

  // Of the last experiment that could be prepared.
  std::int64_t vectorLength() const { return vectorLength_; }
  int trainingImages() const { return trainingImages_; }

 signals:
  void changed();

 private:
  void prepare();

  Session& session_;
  Task task_;
  bool outdated_ = false;  ///< There was an edit since the task began.
  std::shared_ptr<const Experiment> experiment_;
  QString problem_;
  std::int64_t vectorLength_ = 0;
  int trainingImages_ = 0;
};

}  // namespace poolbench

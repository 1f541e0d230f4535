#include "ui/common/draft.h"

namespace poolbench {

Draft::Draft(Session& session) : session_(session), task_(session.limits()) {
  connect(&session, &Session::datasetChanged, this, &Draft::prepare);
  connect(&session, &Session::settingsChanged, this, &Draft::prepare);
  connect(&task_, &Task::failed, this, [this](const QString& message) {
    if (outdated_) return prepare();
    problem_ = message;
    emit changed();
  });
}

void Draft::prepare() {
  if (!session_.dataset()) return;
  experiment_.reset();
  // Drawing the splits cannot be cancelled, so the steps of a drag would pile up, a thread each.
  outdated_ = task_.running();
  if (outdated_) {
    emit changed();
    return;
  }
  using Prepared = std::pair<std::shared_ptr<const Experiment>, std::int64_t>;
  task_.start(
      [dataset = session_.dataset(), settings = session_.settings()](const Job& job) {
        job.throwIfCancelled();
        const auto experiment =
            std::make_shared<const Experiment>(prepareExperiment(dataset, settings));
        return Prepared(experiment, poolbench::vectorLength(*experiment));
      },
      [this](Prepared prepared) {
        if (outdated_) return prepare();
        std::tie(experiment_, vectorLength_) = std::move(prepared);
        trainingImages_ = static_cast<int>(experiment_->splits.front().train.size());
        problem_.clear();
        emit changed();
      });
  emit changed();
}

}  // namespace poolbench

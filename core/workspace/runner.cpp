#include "core/workspace/runner.h"

#include <QSet>

#include "core/experiment/evaluation.h"
#include "core/workspace/run_queue.h"

namespace poolbench {
namespace {

/// One call of `Runner::work`.
class Shift {
 public:
  Shift(const Workspace& workspace, RunQueue& queue, const RunnerObserver& observer)
      : workspace_(workspace), store_(workspace.openStore()), queue_(queue), observer_(observer) {}

  WorkSummary work(const Job& job) {
    try {
      while (workOnBatch(job)) workspace_.cache().trimIfGrown();
    } catch (...) {
      queue_.abandon(store_);
      workspace_.cache().trimIfGrown();
      throw;
    }
    workspace_.cache().trimIfGrown();
    return summary_;
  }

 private:
  bool workOnBatch(const Job& job) {
    job.throwIfCancelled();
    RunQueue::Batch batch = queue_.startBatch(store_);
    if (batch.runs.empty()) return false;
    const std::stop_callback forward(job.stop, [&] { batch.stop.request_stop(); });
    Job batchJob = job;
    batchJob.stop = batch.stop.get_token();
    if (observer_.started) observer_.started(idsOf(batch.runs));

    bool retryAlone = false;
    try {
      score(batch.runs, batchJob);
    } catch (const Cancelled&) {
      job.throwIfCancelled();
    } catch (const StoreError&) {
      throw;
    } catch (const std::exception& error) {
      retryAlone = batch.runs.size() > 1;
      if (!retryAlone) fail(batch.runs.front().id, error);
    }
    queue_.endBatch(store_, retryAlone);
    return true;
  }

  void score(const std::vector<QueuedRun>& runs, const Job& job) {
    QSet<RunId> unfinished;
    for (const RunRecord& run : store_.unfinishedRuns()) unfinished << run.id;
    std::vector<RunId> ids;
    std::vector<Experiment> experiments;
    for (const QueuedRun& run : runs) {
      // Another process may have finished it, or the user deleted it.
      if (!unfinished.contains(run.id)) {
        queue_.remove(run.id);
        if (observer_.finished) observer_.finished(run.id);
        continue;
      }
      experiments.push_back(experimentOf(run, job));
      ids.push_back(run.id);
    }
    if (experiments.empty()) return;
    if (observer_.prepared) observer_.prepared(experiments);

    const Observer observer{[&](int run, int split, const SplitResult& result) {
                              if (observer_.splitFinished)
                                observer_.splitFinished(ids[run], split, result);
                            },
                            [&](int run, const RunResult& result) { finish(ids[run], result); }};
    const StageSeconds seconds =
        evaluate(experiments, Scoring::Test, workspace_.cache(), job, observer);
    for (int stage = 0; stage < kStageCount; ++stage) summary_.seconds[stage] += seconds[stage];
  }

  Experiment experimentOf(const QueuedRun& run, const Job& job) {
    if (run.experiment) {
      Experiment experiment = *run.experiment;
      experiment.splits = *run.splits;
      return experiment;
    }
    Experiment experiment =
        workspace_.experimentOf(run.id, job.part(Stage::Reading, 0, 0), opened_);
    opened_ = experiment.dataset;
    if (store_.find(experiment.identity) != run.id) {
      throw InputError(Text::tr("Run %1 cannot be resumed, since the program or its input files "
                                "have changed. Run its settings again.")
                           .arg(run.id));
    }
    return experiment;
  }

  void finish(RunId id, const RunResult& result) {
    store_.finish(id, result);
    queue_.remove(id);
    summary_.finished.push_back(id);
    if (observer_.finished) observer_.finished(id);
  }

  void fail(RunId id, const std::exception& error) {
    const bool outOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    const QString message = outOfMemory ? Text::tr("Out of memory.") : QString(error.what());
    store_.fail(id, message);
    queue_.remove(id);
    summary_.failures.push_back({id, message, dynamic_cast<const InputError*>(&error) != nullptr});
    if (observer_.failed) observer_.failed(id, message);
  }

  const Workspace& workspace_;
  Store store_;
  RunQueue& queue_;
  const RunnerObserver& observer_;
  std::shared_ptr<const Dataset> opened_;
  WorkSummary summary_;
};

}  // namespace

struct Runner::State {
  explicit State(Workspace place) : workspace(std::move(place)), queue(workspace.storePath()) {}

  Workspace workspace;
  RunQueue queue;
};

Runner::Runner(Workspace workspace) : state_(std::make_unique<State>(std::move(workspace))) {}

Runner::~Runner() = default;

std::vector<RunId> Runner::enqueue(std::span<const Experiment> experiments,
                                   const RunLabels& labels) {
  Store store = state_->workspace.openStore();
  std::vector<RunId> ids = store.add(experiments, labels);
  const std::vector<RunRecord> records = store.runs(ids);
  std::vector<QueuedRun> pending;
  std::shared_ptr<const std::vector<Split>> splits;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (records[i].status == RunStatus::Done) continue;
    auto experiment = std::make_shared<Experiment>(experiments[i]);
    std::vector<Split> own = std::exchange(experiment->splits, {});
    if (!splits || *splits != own) splits = std::make_shared<std::vector<Split>>(std::move(own));
    pending.push_back({ids[i], records[i].fingerprint, std::move(experiment), splits});
  }
  state_->queue.append(store, pending);
  return ids;
}

void Runner::resume(std::span<const RunId> ids) {
  Store store = state_->workspace.openStore();
  std::vector<QueuedRun> pending;
  for (const RunRecord& run : store.runs(ids)) {
    if (run.status != RunStatus::Done) pending.push_back({run.id, run.fingerprint});
  }
  state_->queue.append(store, pending);
}

void Runner::cancel(std::span<const RunId> ids) {
  Store store = state_->workspace.openStore();
  state_->queue.cancel(store, ids);
}

void Runner::reorder(std::span<const RunId> ids) {
  Store store = state_->workspace.openStore();
  state_->queue.moveToFront(store, ids);
}

std::vector<RunId> Runner::queue() const { return state_->queue.ids(); }

WorkSummary Runner::work(const Job& job, const RunnerObserver& observer) {
  return Shift(state_->workspace, state_->queue, observer).work(job);
}

}  // namespace poolbench

#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/workspace/workspace.h"

namespace poolbench {

/// Called on the thread that calls `Runner::work`, each after the store has the change.
struct RunnerObserver {
  /// These runs are now scored together, and the job's progress starts again from 0.
  std::function<void(const std::vector<RunId>&)> started{};
  /// Their dataset is open, and this is what will be scored.
  std::function<void(std::span<const Experiment>)> prepared{};
  std::function<void(RunId, int split, const SplitResult&)> splitFinished{};
  std::function<void(RunId)> finished{};
  std::function<void(RunId, const QString& error)> failed{};
};

struct RunFailure {
  RunId id = 0;
  QString error;
  bool badInput = false;
};

struct WorkSummary {
  StageSeconds seconds{};
  std::vector<RunId> finished{};
  std::vector<RunFailure> failures{};
};

/// The queue of one window or command. One thread calls `work`; any thread may call the rest at
/// any time. Runs that are left when it is destroyed, or its process dies, show as interrupted.
class Runner {
 public:
  explicit Runner(Workspace workspace);
  ~Runner();

  /// The id of each experiment's run. Those that are not done join the end of the queue.
  std::vector<RunId> enqueue(std::span<const Experiment> experiments, const RunLabels& labels = {});
  /// Queues interrupted or failed runs again, in the order given. `work` opens their datasets.
  void resume(std::span<const RunId> ids);
  /// Takes runs off the queue, so that they show as interrupted. The others carry on.
  void cancel(std::span<const RunId> ids);
  /// Moves these runs to the front, in this order. Work in hand gives way, and keeps what it
  /// cached.
  void reorder(std::span<const RunId> ids);
  /// What is running or waiting, in order.
  std::vector<RunId> queue() const;

  /// Scores and stores runs until the queue is empty. A run that fails is stored as failed, and the
  /// rest go on. If the job is stopped, it cancels the whole queue and throws Cancelled.
  WorkSummary work(const Job& job, const RunnerObserver& observer = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace poolbench

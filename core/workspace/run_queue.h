#pragma once

#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/store/claimant.h"
#include "core/workspace/workspace.h"

namespace poolbench {

struct QueuedRun {
  RunId id = 0;
  Digest fingerprint{};
  /// Without its splits, which a sweep's runs share. Null for a run that is resumed from the store.
  std::shared_ptr<const Experiment> experiment{};
  std::shared_ptr<const std::vector<Split>> splits{};
  bool alone = false;  ///< Scored by itself, to learn whether a failure was its own.
};

/// The order of a Runner's runs, kept in step with their claims in the store. Thread-safe; each
/// caller brings its thread's own Store.
class RunQueue {
 public:
  /// Runs to score together.
  struct Batch {
    std::vector<QueuedRun> runs;
    /// Requested when a change to the queue makes the batch obsolete.
    std::stop_source stop;
  };

  explicit RunQueue(QString storePath) : storePath_(std::move(storePath)) {}

  std::vector<RunId> ids() const;
  /// Skips those that are queued already.
  void append(Store& store, const std::vector<QueuedRun>& runs);
  void cancel(Store& store, std::span<const RunId> ids);
  void moveToFront(Store& store, std::span<const RunId> ids);

  /// The first run and the others of its dataset, now marked as running. They stay in the queue.
  Batch startBatch(Store& store);
  /// Takes off a run that is done or has failed.
  void remove(RunId id);
  /// Marks what is left of the batch as queued again.
  void endBatch(Store& store, bool retryAlone);
  /// Empties the queue, even if the store can no longer be written.
  void abandon(Store& store);

 private:
  const Claimant& claimant();

  QString storePath_;
  mutable std::mutex mutex_;
  std::vector<QueuedRun> runs_;
  std::vector<RunId> running_;
  std::stop_source stopBatch_;
  std::optional<Claimant> claimant_;
};

std::vector<RunId> idsOf(const std::vector<QueuedRun>& runs);

}  // namespace poolbench

#include "core/workspace/run_queue.h"

#include <QHash>
#include <QSet>
#include <algorithm>

namespace poolbench {

std::vector<RunId> idsOf(const std::vector<QueuedRun>& runs) {
  std::vector<RunId> ids(runs.size());
  std::ranges::transform(runs, ids.begin(), &QueuedRun::id);
  return ids;
}

const Claimant& RunQueue::claimant() {
  return claimant_ ? *claimant_ : claimant_.emplace(storePath_);
}

std::vector<RunId> RunQueue::ids() const {
  const std::scoped_lock lock(mutex_);
  return idsOf(runs_);
}

void RunQueue::append(Store& store, const std::vector<QueuedRun>& runs) {
  const std::scoped_lock lock(mutex_);
  QSet<RunId> queued;
  for (const QueuedRun& run : runs_) queued << run.id;
  std::vector<QueuedRun> added;
  for (const QueuedRun& run : runs) {
    if (!queued.contains(run.id)) added.push_back(run);
    queued << run.id;
  }
  if (added.empty()) return;
  store.setQueueOrder(idsOf(added));
  store.claim(idsOf(added), claimant(), RunStatus::Queued);
  runs_.insert(runs_.end(), added.begin(), added.end());
}

void RunQueue::cancel(Store& store, std::span<const RunId> ids) {
  const std::scoped_lock lock(mutex_);
  const QSet<RunId> cancelled(ids.begin(), ids.end());
  if (std::erase_if(running_, [&](RunId id) { return cancelled.contains(id); }) > 0) {
    stopBatch_.request_stop();
  }
  if (std::erase_if(runs_, [&](const QueuedRun& run) { return cancelled.contains(run.id); }) > 0) {
    store.release(ids, claimant());
  }
}

void RunQueue::moveToFront(Store& store, std::span<const RunId> ids) {
  const std::scoped_lock lock(mutex_);
  QHash<RunId, qsizetype> places;
  for (const RunId id : ids) places.insert(id, places.value(id, places.size()));
  const std::vector<RunId> before = idsOf(runs_);
  std::ranges::stable_sort(
      runs_, {}, [&](const QueuedRun& run) { return places.value(run.id, places.size()); });
  if (idsOf(runs_) == before) return;
  if (runs_.front().id != before.front()) stopBatch_.request_stop();
  store.setQueueOrder(idsOf(runs_));
}

RunQueue::Batch RunQueue::startBatch(Store& store) {
  // Each run of a batch holds its own copy of the splits.
  constexpr std::size_t kMostRuns = 1000;
  const std::scoped_lock lock(mutex_);
  stopBatch_ = {};
  Batch batch{{}, stopBatch_};
  for (const QueuedRun& run : runs_) {
    if (run.fingerprint == runs_.front().fingerprint) batch.runs.push_back(run);
    if (runs_.front().alone || batch.runs.size() == kMostRuns) break;
  }
  running_ = idsOf(batch.runs);
  if (!running_.empty()) store.claim(running_, claimant(), RunStatus::Running);
  return batch;
}

void RunQueue::remove(RunId id) {
  const std::scoped_lock lock(mutex_);
  std::erase(running_, id);
  std::erase_if(runs_, [&](const QueuedRun& run) { return run.id == id; });
}

void RunQueue::endBatch(Store& store, bool retryAlone) {
  const std::scoped_lock lock(mutex_);
  const std::vector<RunId> left = std::exchange(running_, {});
  if (left.empty()) return;
  const QSet<RunId> unfinished(left.begin(), left.end());
  for (QueuedRun& run : runs_) run.alone |= retryAlone && unfinished.contains(run.id);
  store.claim(left, claimant(), RunStatus::Queued);
}

void RunQueue::abandon(Store& store) {
  const std::scoped_lock lock(mutex_);
  const std::vector<RunId> left = idsOf(std::exchange(runs_, {}));
  running_.clear();
  try {
    // Only so that readers notice a change: the claims lapse with the claimant anyway.
    if (claimant_) store.release(left, *claimant_);
  } catch (const StoreError&) {
  }
  claimant_.reset();
}

}  // namespace poolbench

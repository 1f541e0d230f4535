#pragma once

#include <QString>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/compute/errors.h"
#include "core/experiment/experiment.h"
#include "core/store/run_record.h"

namespace poolbench {

class Claimant;
class Database;

/// The store itself cannot be read or written, as on a full or read-only disk.
class StoreError : public Error {
 public:
  using Error::Error;
};

/// What a user adds to a new run.
struct RunLabels {
  QString name{};
  int tried = 0;
};

struct MergeCounts {
  int added = 0;
  int present = 0;  ///< Finished runs that were here already.

  MergeCounts& operator+=(const MergeCounts& other) {
    added += other.added;
    present += other.present;
    return *this;
  }
};

/// One connection to a file of runs. It belongs to the thread that made it; any number of threads
/// and processes may each have their own. Every change is atomic, and throws StoreError if the
/// disk refuses, or InputError for a run that is not there.
class Store {
 public:
  enum class Access { ReadWrite, ReadOnly };

  /// Creates the file or brings its schema up to date; one that cannot be written is opened for
  /// reading. Throws InputError if it is no store, or comes from a newer version.
  explicit Store(const QString& path, Access access = Access::ReadWrite);
  Store(Store&&) noexcept;
  Store& operator=(Store&&) noexcept;
  ~Store();

  bool readOnly() const;
  /// Changes whenever another connection has written. Cheap enough to poll.
  std::int64_t revision() const;

  /// All but the deleted ones, by ascending id.
  std::vector<RunRecord> runs() const;
  /// In the order given.
  std::vector<RunRecord> runs(std::span<const RunId> ids) const;
  RunRecord run(RunId id) const;
  /// The runs that are not done, in the queue's order.
  std::vector<RunRecord> unfinishedRuns() const;
  std::optional<RunId> find(const Digest& identity) const;

  /// A finished run's scores for each test image, and what each split chose.
  RunResult result(RunId id) const;
  /// The members of each split, as indices into `dataset(id).samples`.
  std::vector<Split> splits(RunId id) const;
  /// The run's dataset as it was, even if it is gone: its names, classes and fingerprint, and each
  /// sample's path, labels and ignored labels.
  Dataset dataset(RunId id) const;

  void rename(std::span<const RunId> ids, const QString& name);
  void annotate(std::span<const RunId> ids, const QString& note);
  /// Hides the runs. `restore` brings them back for 30 days, unless they were run again since.
  void remove(std::span<const RunId> ids);
  void restore(std::span<const RunId> ids);

  /// Copies the finished runs that this store lacks. Merging again adds nothing.
  MergeCounts merge(const Store& other);

  // The queue, as Runner keeps it.

  /// The run of each experiment, added unless it is there.
  std::vector<RunId> add(std::span<const Experiment> experiments, const RunLabels& labels = {});
  /// Marks those that are not done as queued or running, for as long as `claimant` lives.
  void claim(std::span<const RunId> ids, const Claimant& claimant, RunStatus status);
  void release(std::span<const RunId> ids, const Claimant& claimant);
  /// Puts these runs last in the queue, in this order.
  void setQueueOrder(std::span<const RunId> ids);
  /// Keeps the first result if two processes computed the same run.
  void finish(RunId id, const RunResult& result);
  void fail(RunId id, const QString& error);

 private:
  std::unique_ptr<Database> database_;
};

}  // namespace poolbench

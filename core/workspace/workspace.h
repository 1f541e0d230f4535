#pragma once

#include <QString>
#include <memory>

#include "core/cache/cache.h"
#include "core/store/store.h"

namespace poolbench {

/// A folder with the stored runs, the cache and the built-in sample. Cheap to copy, and a copy may
/// go to another thread.
class Workspace {
 public:
  /// `$POOLBENCH_WORKSPACE`, else a folder in the user's data folder.
  static QString defaultFolder();

  /// Creates nothing yet. Throws InputError if `folder` is a file.
  explicit Workspace(const QString& folder = defaultFolder());

  /// Absolute.
  const QString& folder() const { return folder_; }
  QString storePath() const;
  /// A new connection, for the calling thread.
  Store openStore() const;

  /// A workspace with runs of its own in `folder`, which shares this one's cache.
  Workspace branch(const QString& folder) const;

  const Cache& cache() const { return cache_; }
  /// Remembered in the workspace, and trims the cache. Copies made earlier keep the old limit.
  void setCacheLimit(std::size_t bytes);

  /// The folder of the built-in synthetic sample, which is drawn the first time.
  QString sampleFolder() const;

  /// `openDataset` with this cache; an empty `source` is the sample. Throws InputError if the
  /// workspace lies inside the dataset, where its files would be read as images.
  std::shared_ptr<const Dataset> open(const QString& source, const Job& job) const;

  /// The experiment of a stored run, with the stored splits. `known` is used if it is the run's
  /// dataset, which is otherwise opened. Throws InputError if that has moved or changed.
  Experiment experimentOf(RunId id, const Job& job,
                          const std::shared_ptr<const Dataset>& known = {}) const;

 private:
  QString folder_;
  Cache cache_;
};

}  // namespace poolbench

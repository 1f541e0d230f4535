#pragma once

#include <QByteArray>
#include <QString>
#include <atomic>
#include <map>
#include <memory>
#include <optional>

#include "core/cache/digest.h"

namespace poolbench {

/// Names a cache entry: the stage that made it, and the hash of everything it depends on.
struct CacheKey {
  QString kind;
  Digest digest;
};

struct CacheUsage {
  std::size_t entries = 0;
  std::size_t bytes = 0;
};

/// Stage results on disk, shared safely between threads and processes. Copies share one folder.
class Cache {
 public:
  static constexpr std::size_t kDefaultLimitBytes = 20'000'000'000;

  explicit Cache(QString folder, std::size_t limitBytes = kDefaultLimitBytes);

  const QString& folder() const { return folder_; }
  std::size_t limitBytes() const { return limitBytes_; }

  /// Whether there is an entry, without reading it: it may still turn out damaged.
  bool contains(const CacheKey& key) const;
  /// Empty when the entry is missing or damaged; a damaged one is removed.
  std::optional<QByteArray> read(const CacheKey& key) const;
  /// Has the disk start on an entry that will be read soon.
  void readAhead(const CacheKey& key) const;
  /// Atomic. Throws Error when the disk refuses.
  void write(const CacheKey& key, QByteArrayView payload) const;

  std::map<QString, CacheUsage> usageByKind() const;
  /// Removes the least recently used entries until the cache is within its limit.
  void trim() const;
  /// The same, skipped unless more than `bytes` were written since the last time.
  void trimIfGrown(std::size_t bytes = 0) const;
  void clear() const;

 private:
  QString pathOf(const CacheKey& key) const;

  QString folder_;
  std::size_t limitBytes_;
  std::shared_ptr<std::atomic<std::size_t>> grown_ = std::make_shared<std::atomic<std::size_t>>(0);
};

}  // namespace poolbench

#include "core/cache/cache.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QUuid>
#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

struct CacheFile {
  QString path;
  QString kind;
  std::size_t bytes;
  std::int64_t usedAtMs;
  bool unfinished;
};

/// Only files named as the cache names them, so that nothing else in the folder is ever removed.
std::vector<CacheFile> listCacheFiles(const QString& folder) {
  const QRegularExpression entryName("^[0-9a-f]{32}(\\.[0-9a-f]{32})?$");
  std::vector<CacheFile> files;
  for (const QString& kind : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
    for (QDirIterator next(folder + '/' + kind, QDir::Files); next.hasNext();) {
      const QFileInfo file = next.nextFileInfo();
      struct stat status {};
      if (!entryName.match(file.fileName()).hasMatch()) continue;
      if (::stat(QFile::encodeName(file.filePath()), &status) != 0) continue;
      files.push_back({file.filePath(), kind, static_cast<std::size_t>(status.st_size),
                       status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1'000'000,
                       !file.suffix().isEmpty()});
    }
  }
  return files;
}

/// Covers the key too, so that an entry copied under another name counts as damaged.
Digest checksum(const CacheKey& key, QByteArrayView payload) {
  return Hasher().add(key.digest).add(Digest::of(payload)).digest();
}

}  // namespace

Cache::Cache(QString folder, std::size_t limitBytes)
    : folder_(std::move(folder)), limitBytes_(limitBytes) {}

QString Cache::pathOf(const CacheKey& key) const {
  return folder_ + '/' + key.kind + '/' + key.digest.hex();
}

bool Cache::contains(const CacheKey& key) const { return QFile::exists(pathOf(key)); }

std::optional<QByteArray> Cache::read(const CacheKey& key) const {
  QFile file(pathOf(key));
  if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) return std::nullopt;
  Digest expected;
  const bool headed =
      file.read(reinterpret_cast<char*>(&expected), sizeof expected) == sizeof expected;
  QByteArray payload = file.readAll();
  if (!headed || checksum(key, payload) != expected) {
    file.remove();
    return std::nullopt;
  }
  ::futimens(file.handle(), nullptr);
  return payload;
}

void Cache::readAhead(const CacheKey& key) const {
  QFile file(pathOf(key));
  if (file.open(QIODevice::ReadOnly)) ::posix_fadvise(file.handle(), 0, 0, POSIX_FADV_WILLNEED);
}

// Not QSaveFile, which waits for the disk: after a power cut the checksum finds what was lost.
void Cache::write(const CacheKey& key, QByteArrayView payload) const {
  const QString path = pathOf(key);
  QFile file(path + '.' + QUuid::createUuid().toString(QUuid::Id128));
  constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
  if (!file.open(mode) && QDir().mkpath(folder_ + '/' + key.kind)) file.open(mode);
  const Digest sum = checksum(key, payload);
  const bool written =
      file.isOpen() && file.write(reinterpret_cast<const char*>(&sum), sizeof sum) == sizeof sum &&
      file.write(payload.data(), payload.size()) == payload.size() &&
      std::rename(QFile::encodeName(file.fileName()), QFile::encodeName(path)) == 0;
  if (!written) {
    const QString cause = qt_error_string(errno);
    file.remove();
    throw Error(Text::tr("Cannot write to the cache in %1: %2").arg(folder_, cause));
  }
  *grown_ += sizeof sum + payload.size();
}

std::map<QString, CacheUsage> Cache::usageByKind() const {
  std::map<QString, CacheUsage> usage;
  for (const CacheFile& file : listCacheFiles(folder_)) {
    ++usage[file.kind].entries;
    usage[file.kind].bytes += file.bytes;
  }
  return usage;
}

void Cache::trim() const {
  constexpr std::int64_t kAbandonedAfterMs = 3'600'000;
  const std::int64_t now = QDateTime::currentMSecsSinceEpoch();
  std::vector<CacheFile> files = listCacheFiles(folder_);
  std::ranges::sort(files, std::greater(), &CacheFile::usedAtMs);
  std::size_t total = 0;
  for (const CacheFile& file : files) {
    if (!file.unfinished) total += file.bytes;
    const bool expired =
        file.unfinished ? now - file.usedAtMs > kAbandonedAfterMs : total > limitBytes_;
    if (expired) QFile::remove(file.path);
  }
}

void Cache::trimIfGrown(std::size_t bytes) const {
  if (*grown_ <= bytes) return;
  *grown_ = 0;
  trim();
}

void Cache::clear() const { Cache(folder_, 0).trim(); }

}  // namespace poolbench

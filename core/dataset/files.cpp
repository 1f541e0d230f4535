#include "core/dataset/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QDateTime>
#include <QFile>
#include <algorithm>
#include <cerrno>
#include <deque>
#include <filesystem>
#include <memory>
#include <set>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

constexpr char16_t kByteEscape = 0xEF00;

bool isEscapedByte(QChar character) { return character.unicode() >> 7 == (kByteEscape >> 7) + 1; }

QString nameFromNative(const QByteArray& bytes) {
  QString name = QString::fromUtf8(bytes);
  if (name.toUtf8() == bytes && std::ranges::none_of(std::as_const(name), isEscapedByte)) {
    return name;
  }
  name.clear();
  for (const uchar byte : bytes) name += QChar(byte < 0x80 ? byte : kByteEscape + byte);
  return name;
}

void openRegularFile(QFile& file, const QString& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const int handle = ::open(nativePath(path), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (handle < 0) {
    throw InputError(errno == ENOENT ? Text::tr("the file is missing") : qt_error_string(errno));
  }
  struct stat status {};
  if (::fstat(handle, &status) != 0 || !S_ISREG(status.st_mode) ||
      !file.open(handle, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle)) {
    ::close(handle);
    throw InputError(Text::tr("it is not a file"));
  }
}

QByteArray readOpenFile(QFile& file, qint64 count) {
  QByteArray bytes = file.read(count);
  if (file.error() != QFile::NoError) throw InputError(file.errorString());
  return bytes;
}

class FolderWalk {
 public:
  FolderWalk(const QString& folder, const Job& job) : base_(folder + '/') {
    // A link to a folder above this one is a loop too.
    std::error_code ignored;
    for (auto above = std::filesystem::canonical(nativePath(folder).constData(), ignored);
         above.has_relative_path();) {
      above = above.parent_path();
      enterOnce(above.c_str());
    }
    for (waiting_.emplace_back(""); !waiting_.empty();) {
      job.throwIfCancelled();
      const QString next = waiting_.front();
      waiting_.pop_front();
      list(next);
    }
    tree.files.sort();
  }

  FileTree tree;

 private:
  bool enterOnce(const char* path) {
    struct stat status {};
    return ::stat(path, &status) != 0 || entered_.emplace(status.st_dev, status.st_ino).second;
  }

  void list(const QString& prefix) {
    const QByteArray native = nativePath(base_ + prefix);
    if (!enterOnce(native)) return;
    const auto close = [](DIR* open) { ::closedir(open); };
    const std::unique_ptr<DIR, decltype(close)> folder(::opendir(native), close);
    if (!folder) {
      tree.unreadableFolders.push_back({prefix, qt_error_string(errno)});
      return;
    }
    std::set<QString> links;
    while (const dirent* entry = ::readdir(folder.get())) {
      const QString name = nameFromNative(entry->d_name);
      if (!isVisibleName(name)) continue;
      struct stat status {};
      if (entry->d_type == DT_REG ||
          ::fstatat(::dirfd(folder.get()), entry->d_name, &status, 0) != 0 ||
          !S_ISDIR(status.st_mode)) {
        tree.files.append(prefix + name);
      } else if (entry->d_type == DT_LNK) {
        links.insert(prefix + name + '/');
      } else {
        waiting_.push_front(prefix + name + '/');
      }
    }
    // Links wait for every real folder, so that a file is found under its own name.
    waiting_.insert(waiting_.end(), links.begin(), links.end());
  }

  QString base_;
  std::deque<QString> waiting_;
  std::set<std::pair<dev_t, ino_t>> entered_;
};

}  // namespace

QByteArray nativePath(const QString& path) {
  QByteArray bytes;
  const QChar* start = path.begin();
  while (true) {
    const QChar* escape = std::find_if(start, path.end(), isEscapedByte);
    bytes += QStringView(start, escape).toUtf8();
    if (escape == path.end()) return bytes;
    bytes += static_cast<char>(escape->cell());
    start = escape + 1;
  }
}

QByteArray readFileStart(const QString& path, qint64 limit) {
  QFile file;
  openRegularFile(file, path);
  return readOpenFile(file, limit);
}

QByteArray readWholeFile(const QString& path, qint64 limit) {
  QFile file;
  openRegularFile(file, path);
  const qint64 size = file.size();
  if (size > limit) {
    throw InputError(Text::tr("the file is larger than the limit of %1 MiB").arg(limit >> 20));
  }
  return readOpenFile(file, size);
}

InputError readError(const QString& path, const QString& cause) {
  return InputError(Text::tr("Cannot read %1: %2").arg(path, cause));
}

std::optional<Digest> fileStamp(const QString& path) {
  const QByteArray native = nativePath(path);
  struct stat status {};
  if (::stat(native, &status) != 0) return std::nullopt;
  const qint64 clockTickMs = status.st_ctim.tv_nsec == 0 ? 2000 : 20;
  const qint64 changedAtMs = status.st_ctim.tv_sec * 1000 + status.st_ctim.tv_nsec / 1'000'000;
  if (std::abs(QDateTime::currentMSecsSinceEpoch() - changedAtMs) < clockTickMs)
    return std::nullopt;
  Hasher hasher;
  hasher.addBytes(native).add(status.st_size).add(status.st_ino);
  for (const timespec& time : {status.st_mtim, status.st_ctim}) {
    hasher.add(time.tv_sec).add(time.tv_nsec);
  }
  return hasher.digest();
}

bool isVisibleName(const QString& name) {
  static const QStringList leftovers{"__MACOSX", "@eaDir", "$RECYCLE.BIN", "lost+found",
                                     "System Volume Information"};
  return !name.startsWith('.') && !leftovers.contains(name);
}

FileTree listFiles(const QString& folder, const Job& job) { return FolderWalk(folder, job).tree; }

}  // namespace poolbench

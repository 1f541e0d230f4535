#include "core/learning/vector_store.h"

#include <unistd.h>

#include <QDir>
#include <QTemporaryFile>
#include <cerrno>
#include <cstring>

#include "core/compute/errors.h"

namespace poolbench {

VectorStore::VectorStore(int rows, const std::vector<std::size_t>& rowBytes,
                         std::size_t memoryBytes, const QString& spillFolder)
    : rows_(rows), spillFolder_(spillFolder) {
  std::size_t spilled = 0;
  for (const std::size_t bytes : rowBytes) {
    const std::size_t size = bytes * rows;
    const bool fits = size <= memoryBytes;
    segments_.push_back({bytes, LargeBuffer(fits ? size : 0), spilled});
    if (fits) {
      memoryBytes -= size;
    } else {
      spilled += size;
    }
  }
  if (spilled == 0) return;
  QDir().mkpath(spillFolder);
  file_ = std::make_shared<QTemporaryFile>(spillFolder + "/spill");
  if (!file_->open()) failToSpill();
  ::unlink(QFile::encodeName(file_->fileName()));
  file_->setAutoRemove(false);
}

void VectorStore::failToSpill() const {
  throw Error(Text::tr("Cannot keep the vectors that do not fit in memory in %1: %2")
                  .arg(spillFolder_, qt_error_string(errno)));
}

void VectorStore::write(int segment, int row, const void* bytes) {
  const auto& [rowBytes, memory, fileOffset] = segments_[segment];
  if (auto* rows = memory.as<std::uint8_t>()) {
    std::memcpy(rows + row * rowBytes, bytes, rowBytes);
    return;
  }
  errno = ENOSPC;  // A short write sets none.
  if (::pwrite(file_->handle(), bytes, rowBytes, fileOffset + row * rowBytes) !=
      static_cast<ssize_t>(rowBytes))
    failToSpill();
}

const std::uint8_t* VectorStore::read(int segment, int row, std::size_t offset, std::size_t count,
                                      std::vector<std::uint8_t>& scratch) const {
  const auto& [rowBytes, memory, fileOffset] = segments_[segment];
  offset += row * rowBytes;
  if (const auto* rows = memory.as<std::uint8_t>()) return rows + offset;
  scratch.resize(std::max(scratch.size(), count));
  if (::pread(file_->handle(), scratch.data(), count, fileOffset + offset) !=
      static_cast<ssize_t>(count))
    failToSpill();
  return scratch.data();
}

}  // namespace poolbench

#pragma once

#include <QString>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/compute/large_buffer.h"

class QTemporaryFile;

namespace poolbench {

/// One stretch of bytes for each image in each segment. Segments beyond the memory budget go to a
/// file that has no name, and so disappears with the process. Threads may use different rows at
/// once.
class VectorStore {
 public:
  VectorStore(int rows, const std::vector<std::size_t>& rowBytes, std::size_t memoryBytes,
              const QString& spillFolder);

  int rows() const { return rows_; }
  void write(int segment, int row, const void* bytes);
  /// Points into memory, or into `scratch`.
  const std::uint8_t* read(int segment, int row, std::size_t offset, std::size_t count,
                           std::vector<std::uint8_t>& scratch) const;
  /// The segment is not read again.
  void release(int segment) { segments_[segment].memory = {}; }

 private:
  struct Segment {
    std::size_t rowBytes;
    LargeBuffer memory;
    std::size_t fileOffset;
  };

  [[noreturn]] void failToSpill() const;

  int rows_;
  QString spillFolder_;
  std::vector<Segment> segments_;
  std::shared_ptr<QTemporaryFile> file_;
};

}  // namespace poolbench

#include "core/compute/large_buffer.h"

#include <sys/mman.h>

#include <new>

namespace poolbench {

LargeBuffer::LargeBuffer(std::size_t bytes) {
  if (bytes == 0) return;
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();  // NOLINT(performance-no-int-to-ptr)
  madvise(start, bytes, MADV_HUGEPAGE);
  memory_.reset(start, [bytes](void* memory) { munmap(memory, bytes); });
}

}  // namespace poolbench

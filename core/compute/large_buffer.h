#pragma once

#include <cstddef>
#include <memory>

namespace poolbench {

/// Zeroed memory for hundreds of megabytes. It asks for huge pages, which are several times
/// cheaper to touch for the first time, and goes back to the system when it is freed.
class LargeBuffer {
 public:
  LargeBuffer() = default;
  explicit LargeBuffer(std::size_t bytes);

  template <class T>
  T* as() const {
    return static_cast<T*>(memory_.get());
  }

 private:
  std::shared_ptr<void> memory_;
};

}  // namespace poolbench

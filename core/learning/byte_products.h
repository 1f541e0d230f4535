#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "core/compute/matrix.h"

namespace poolbench {

/// Exact dot products between stretches of rounded vectors (see rounding.h), each at most
/// `kSlabBytes` long. Threads may load different panels, or multiply, at once.
class ByteProducts {
 public:
  static constexpr std::size_t kSlabBytes = 8192;
  static constexpr int kPanelRows = 48;

  /// The faster of the two below on this CPU, for stretches of up to `longest` bytes.
  static std::unique_ptr<ByteProducts> make(int rows, std::size_t longest);
  static std::unique_ptr<ByteProducts> makeOnOneDnn(int rows, std::size_t longest);
  /// Null unless the CPU has AVX2.
  static std::unique_ptr<ByteProducts> makeOnAvx2(int rows, std::size_t longest);

  virtual ~ByteProducts() = default;

  /// `length` is a multiple of 128, and the same for all rows.
  virtual void load(int row, const std::uint8_t* bytes, std::size_t length) = 0;
  /// Adds the products of the rows from `row` on with those from `column` on; both start a panel.
  /// Products beyond the diagonal may be left out.
  virtual void addTo(Eigen::Ref<Matrix> tile, int row, int column, std::size_t length) const = 0;
};

}  // namespace poolbench

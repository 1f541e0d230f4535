#pragma once

#include <span>
#include <vector>

#include "core/compute/job.h"
#include "core/compute/large_buffer.h"
#include "core/compute/matrix.h"

namespace poolbench {

/// The kernel between `rows` images and the first `columns` of them, at first zero. It is
/// symmetric, so it keeps blocks of rows only as far as the diagonal.
class KernelMatrix {
 public:
  static constexpr int kBlockRows = 240;

  KernelMatrix(int rows, int columns);

  static int blockCount(int rows) { return (rows + kBlockRows - 1) / kBlockRows; }
  static std::size_t entryCount(int rows, int columns);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int blocks() const { return blockCount(rows_); }
  Eigen::Map<Matrix> block(int index) const;

  /// Calls `visit` in parallel for each square tile, with the tile's first row and column.
  void forEachTile(
      const Job& job,
      const std::function<void(int row, int column, Eigen::Ref<Matrix> tile)>& visit) const;

  /// The entries at these rows and columns. It is fastest when both ascend.
  void gather(std::span<const int> rows, std::span<const int> columns,
              Eigen::Ref<Matrix> entries) const;

 private:
  const float* row(int index) const;

  int rows_;
  int columns_;
  std::vector<std::size_t> blockStarts_;
  LargeBuffer entries_;
};

}  // namespace poolbench

#include "core/learning/kernel_matrix.h"

#include <algorithm>

#include "core/compute/parallel.h"

namespace poolbench {
namespace {

int blockHeight(int block, int rows) {
  return std::min(KernelMatrix::kBlockRows, rows - block * KernelMatrix::kBlockRows);
}

int blockWidth(int block, int columns) {
  return std::min(columns, (block + 1) * KernelMatrix::kBlockRows);
}

std::vector<std::size_t> blockStartsOf(int rows, int columns) {
  std::vector<std::size_t> starts{0};
  for (int block = 0; block < KernelMatrix::blockCount(rows); ++block) {
    starts.push_back(starts.back() + static_cast<std::size_t>(blockHeight(block, rows)) *
                                         blockWidth(block, columns));
  }
  return starts;
}

}  // namespace

KernelMatrix::KernelMatrix(int rows, int columns)
    : rows_(rows),
      columns_(columns),
      blockStarts_(blockStartsOf(rows, columns)),
      entries_(blockStarts_.back() * sizeof(float)) {}

std::size_t KernelMatrix::entryCount(int rows, int columns) {
  return blockStartsOf(rows, columns).back();
}

Eigen::Map<Matrix> KernelMatrix::block(int index) const {
  return {entries_.as<float>() + blockStarts_[index], blockHeight(index, rows_),
          blockWidth(index, columns_)};
}

const float* KernelMatrix::row(int index) const {
  return block(index / kBlockRows).row(index % kBlockRows).data();
}

void KernelMatrix::forEachTile(
    const Job& job, const std::function<void(int, int, Eigen::Ref<Matrix>)>& visit) const {
  std::vector<std::pair<int, int>> tiles;
  for (int index = 0; index < blocks(); ++index) {
    for (int column = 0; column < block(index).cols(); column += kBlockRows)
      tiles.emplace_back(index, column);
  }
  parallelFor(job, tiles.size(), [&](std::size_t tile) {
    const auto [index, column] = tiles[tile];
    visit(index * kBlockRows, column,
          block(index).middleCols(column, std::min(kBlockRows, columns_ - column)));
  });
}

void KernelMatrix::gather(std::span<const int> rows, std::span<const int> columns,
                          Eigen::Ref<Matrix> entries) const {
  // An entry beyond the diagonal comes from its column's own row. Strips of rows keep the cache
  // lines of those reads, and of the writes, in use.
  constexpr std::size_t kStrip = 32;
  const std::size_t stride = entries.outerStride();
  std::vector<const float*> columnRows;
  for (const int column : columns) columnRows.push_back(row(column));
  const bool ascending = std::ranges::is_sorted(columns);
  for (std::size_t first = 0; first < rows.size(); first += kStrip) {
    const std::span strip = rows.subspan(first, std::min(kStrip, rows.size() - first));
    float* out = entries.row(first).data();
    const auto [lowest, highest] = std::ranges::minmax(strip);
    const std::size_t below =
        ascending ? std::ranges::upper_bound(columns, lowest) - columns.begin() : 0;
    const std::size_t beyond =
        ascending ? std::ranges::upper_bound(columns, highest) - columns.begin() : columns.size();
    for (std::size_t at = 0; at < strip.size(); ++at) {
      const float* own = row(strip[at]);
      float* target = out + at * stride;
      for (std::size_t column = 0; column < below; ++column) target[column] = own[columns[column]];
      for (std::size_t column = below; column < beyond; ++column) {
        target[column] =
            columns[column] <= strip[at] ? own[columns[column]] : columnRows[column][strip[at]];
      }
    }
    for (std::size_t column = beyond; column < columns.size(); ++column) {
      const float* source = columnRows[column];
      for (std::size_t at = 0; at < strip.size(); ++at)
        out[at * stride + column] = source[strip[at]];
    }
  }
}

}  // namespace poolbench

#include "core/descriptors/sift.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/compute/matrix.h"
#include "core/compute/vector_ops.h"
#include "core/descriptors/sift_kernel.h"

namespace poolbench {
namespace {

std::vector<float> summingToOne(std::vector<float> weights) {
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight /= total;
  return weights;
}

std::vector<float> gaussianTaps(double sigma) {
  const int radius = std::max(1, static_cast<int>(std::lround(3.5 * sigma)));
  std::vector<float> taps;
  for (int x = -radius; x <= radius; ++x) taps.push_back(std::exp(-x * x / (2 * sigma * sigma)));
  return summingToOne(taps);
}

/// Bilinear sharing between neighbouring cells is a triangular filter.
std::vector<float> triangleTaps(int cell) {
  std::vector<float> taps;
  for (int x = 1 - cell; x < cell; ++x) taps.push_back(cell - std::abs(x));
  return summingToOne(taps);
}

/// The flat window: each cell is weighted by the mean of a Gaussian of 1.5 cells over it.
std::array<float, 16> cellWeights(int cell) {
  std::array<double, 4> along{};
  for (int index = 0; index < 4; ++index) {
    for (int x = 1 - cell; x < cell; ++x) {
      const double z = (x - cell * (index - 1.5)) / (1.5 * cell);
      along[index] += std::exp(-z * z / 2) / (2 * cell - 1);
    }
  }
  std::array<float, 16> weights{};
  for (int index = 0; index < 16; ++index) weights[index] = along[index / 4] * along[index % 4];
  return weights;
}

/// The last rows of a stage, each computed when it is first asked for. Keeping only these holds the
/// whole computation in the CPU's cache.
template <class Compute>
class RecentRows {
 public:
  RecentRows(int kept, int length, Compute compute) : rows_(kept, length), compute_(compute) {}

  const float* operator[](int row) {
    for (; next_ <= row; ++next_) compute_(next_, slot(next_));
    return slot(row);
  }

 private:
  float* slot(int row) { return rows_.row(row % static_cast<int>(rows_.rows())).data(); }

  Matrix rows_;
  Compute compute_;
  int next_ = 0;
};

/// Fills `margin` items of `size` floats on both sides of `count` items by repeating the outer
/// ones.
template <int kSize>
void repeatEdges(float* items, int count, int margin) {
  for (int step = 1; step <= margin; ++step) {
    std::copy_n(items, kSize, items - step * kSize);
    std::copy_n(items + (count - 1) * kSize, kSize, items + (count - 1 + step) * kSize);
  }
}

}  // namespace

void denseSift(std::span<const float> grey, const PatchGrid& grid, const SiftOptions& options,
               float* descriptors) {
  if (grid.count() == 0) return;
  const int width = grid.picture.width();
  const int lastRow = grid.picture.height() - 1;
  const int cell = grid.cell();
  const std::vector<float> blur = gaussianTaps(cell / 6.0);
  const std::vector<float> triangle = triangleTaps(cell);
  const int blurTaps = std::ssize(blur);
  const int triangleSize = std::ssize(triangle);
  const CellAxis across(grid, grid.columns);
  const CellAxis down(grid, grid.rows);
  const int cellRowLength = across.pixels.size() * kOrientations;

  std::vector<const float*> blurSources(blurTaps);
  std::vector<float> blurredDown(width + blurTaps);
  RecentRows smoothed(3, width, [&](int y, float* row) {
    const int radius = blurTaps / 2;
    for (int tap = 0; tap < blurTaps; ++tap) {
      blurSources[tap] = &grey[std::clamp(y + tap - radius, 0, lastRow) * width];
    }
    combineRows(blurSources.data(), blur.data(), blurTaps, width, &blurredDown[radius]);
    repeatEdges<1>(&blurredDown[radius], width, radius);
    std::iota(blurSources.begin(), blurSources.end(), blurredDown.data());
    combineRows(blurSources.data(), blur.data(), blurTaps, width, row);
  });

  std::vector<float> scratch(3 * width);
  std::vector<float> histograms((width + triangleSize) * kOrientations);
  RecentRows filteredAcross(triangleSize, cellRowLength, [&](int y, float* row) {
    const int above = std::max(y - 1, 0);
    const int below = std::min(y + 1, lastRow);
    float* firstPixel = &histograms[(cell - 1) * kOrientations];
    orientationHistograms(smoothed[above], smoothed[y], smoothed[below], 1.0F / (below - above),
                          width, scratch.data(), firstPixel);
    repeatEdges<kOrientations>(firstPixel, width, cell - 1);
    filterHistograms(histograms.data(), across.pixels.data(), across.pixels.size(), triangle.data(),
                     triangleSize, row);
  });

  std::vector<const float*> cellSources(triangleSize);
  RecentRows cells(
      3 * cell / std::gcd(cell, grid.stride) + 1, cellRowLength, [&](int slot, float* row) {
        for (int tap = 0; tap < triangleSize; ++tap) {
          cellSources[tap] =
              filteredAcross[std::clamp(down.pixels[slot] + tap + 1 - cell, 0, lastRow)];
        }
        combineRows(cellSources.data(), triangle.data(), triangleSize, cellRowLength, row);
      });

  const std::array<float, 16> weights = cellWeights(cell);
  SiftRow row{{},          across.slotOf.data(), grid.columns, weights.data(), options.contrast,
              options.root};
  for (int patchRow = 0; patchRow < grid.rows; ++patchRow) {
    for (int y = 0; y < 4; ++y) row.cellRows[y] = cells[down.slotOf[4 * patchRow + y]];
    assembleSift(row,
                 descriptors + static_cast<std::size_t>(patchRow) * grid.columns * kSiftLength);
  }
}

}  // namespace poolbench

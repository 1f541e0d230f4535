#include "core/descriptors/lcs.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/descriptors/lcs_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

/// The mean and deviation of the `cell` x `cell` box around each pixel of row `y`. `scratch` holds
/// two rows of `width + cell`.
void boxStatistics(const float* plane, QSize size, int y, int cell, float* scratch, float* means,
                   float* deviations) {
  const int width = size.width();
  const int before = cell / 2;
  float* sums = scratch;
  float* squares = scratch + width + cell;
  std::fill_n(scratch, 2 * (width + cell), 0.0F);
  for (int row = y - before; row < y - before + cell; ++row) {
    const float* pixels = plane + std::clamp(row, 0, size.height() - 1) * width;
    forLanes(width, [=](auto tag, std::size_t at) HWY_ATTR {
      // Around mid-grey, the difference of squares below loses fewer digits.
      const auto value = Sub(LoadU(tag, pixels + at), Set(tag, 0.5F));
      StoreU(Add(LoadU(tag, sums + before + at), value), tag, sums + before + at);
      StoreU(MulAdd(value, value, LoadU(tag, squares + before + at)), tag, squares + before + at);
    });
  }
  for (float* row : {sums, squares}) {
    std::fill(row, row + before, row[before]);
    std::fill(row + before + width, row + cell + width, row[before + width - 1]);
  }
  const float share = 1.0F / static_cast<float>(cell * cell);
  forLanes(width, [=](auto tag, std::size_t at) HWY_ATTR {
    auto mean = Zero(tag);
    auto square = Zero(tag);
    for (int x = 0; x < cell; ++x) {
      mean = Add(mean, LoadU(tag, sums + at + x));
      square = Add(square, LoadU(tag, squares + at + x));
    }
    mean = Mul(mean, Set(tag, share));
    const auto variance = NegMulAdd(mean, mean, Mul(square, Set(tag, share)));
    StoreU(Add(mean, Set(tag, 0.5F)), tag, means + at);
    StoreU(Sqrt(Max(variance, Zero(tag))), tag, deviations + at);
  });
}

template <int kPlanes>
HWY_INLINE void describePlanes(const float* const* planes, const PatchGrid& grid,
                               float* descriptor) {
  constexpr int kValues = 2 * kPlanes;
  const CellAxis across(grid, grid.columns);
  const CellAxis down(grid, grid.rows);
  const int width = grid.picture.width();
  std::vector<float> scratch(2 * (width + grid.cell()));
  std::vector<float> statistics(kValues * width);
  std::vector<float> cells(down.pixels.size() * across.pixels.size() * kValues);
  float* next = cells.data();
  for (const int y : down.pixels) {
    for (int plane = 0; plane < kPlanes; ++plane) {
      boxStatistics(planes[plane], grid.picture, y, grid.cell(), scratch.data(),
                    &statistics[2 * plane * width], &statistics[(2 * plane + 1) * width]);
    }
    for (const int x : across.pixels) {
#pragma GCC unroll 6
      for (int value = 0; value < kValues; ++value) *next++ = statistics[value * width + x];
    }
  }
  for (int row = 0; row < grid.rows; ++row) {
    const float* cellRows[4];
    for (int y = 0; y < 4; ++y) {
      cellRows[y] = &cells[down.slotOf[4 * row + y] * across.pixels.size() * kValues];
    }
    for (int column = 0; column < grid.columns; ++column) {
      const int* slotOf = &across.slotOf[4 * column];
#pragma GCC unroll 16
      for (int cell = 0; cell < 16; ++cell, descriptor += kValues) {
        std::memcpy(descriptor, cellRows[cell / 4] + slotOf[cell % 4] * kValues,
                    kValues * sizeof(float));
      }
    }
  }
}

void lcsKernel(std::span<const float* const> planes, const PatchGrid& grid, float* descriptors) {
  if (planes.size() == 1) return describePlanes<1>(planes.data(), grid, descriptors);
  describePlanes<3>(planes.data(), grid, descriptors);
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(lcsKernel);

void localColourStatistics(std::span<const float* const> planes, const PatchGrid& grid,
                           float* descriptors) {
  if (grid.count() > 0) HWY_DYNAMIC_DISPATCH(lcsKernel)(planes, grid, descriptors);
}

}  // namespace poolbench
#endif

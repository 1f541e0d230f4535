#include "core/learning/additive_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/additive_kernels_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

constexpr std::size_t kSide = 3;

template <KernelType kType, class Tag>
HWY_INLINE Vec<Tag> similarity(Tag tag, Vec<Tag> x, Vec<Tag> y) {
  if constexpr (kType == KernelType::Intersection) return Min(x, y);
  return Div(Mul(Add(x, x), y), Add(Add(x, Set(tag, 1e-30F)), y));
}

/// Three rows by three. At an edge the last row stands in for those that are missing.
template <KernelType kType>
HWY_INLINE void addSquare(RowBlock first, RowBlock second, std::size_t length, float* out,
                          std::size_t outStride) {
  const Floats tag;
  const float* xs[kSide];
  const float* ys[kSide];
  FloatVector sums[kSide * kSide];
#pragma GCC unroll 9
  for (std::size_t cell = 0; cell < kSide * kSide; ++cell) sums[cell] = Zero(tag);
#pragma GCC unroll 3
  for (std::size_t row = 0; row < kSide; ++row) {
    xs[row] = first.values + std::min(row, first.rows - 1) * first.stride;
    ys[row] = second.values + std::min(row, second.rows - 1) * second.stride;
  }
  const std::size_t whole = length - length % kLanes;
  for (std::size_t at = 0; at < whole; at += kLanes) {
#pragma GCC unroll 9
    for (std::size_t cell = 0; cell < kSide * kSide; ++cell) {
      sums[cell] = Add(sums[cell], similarity<kType>(tag, LoadU(tag, xs[cell / kSide] + at),
                                                     LoadU(tag, ys[cell % kSide] + at)));
    }
  }
  float totals[kSide * kSide];
#pragma GCC unroll 9
  for (std::size_t cell = 0; cell < kSide * kSide; ++cell)
    totals[cell] = GetLane(SumOfLanes(tag, sums[cell]));
  const CappedTag<float, 1> one;
  for (std::size_t row = 0; row < std::min(kSide, first.rows); ++row) {
    for (std::size_t column = 0; column < std::min(kSide, second.rows); ++column) {
      float total = totals[row * kSide + column];
      for (std::size_t at = whole; at < length; ++at) {
        total +=
            GetLane(similarity<kType>(one, LoadU(one, xs[row] + at), LoadU(one, ys[column] + at)));
      }
      out[row * outStride + column] += total;
    }
  }
}

void histogramKernel(KernelType type, RowBlock first, RowBlock second, std::size_t length,
                     float* sums, std::size_t sumStride) {
  // This much of `second` stays in the second-level cache.
  constexpr std::size_t kDepth = 1024;
  constexpr std::size_t kColumns = 60;
  for (std::size_t at = 0; at < length; at += kDepth) {
    const std::size_t depth = std::min(kDepth, length - at);
    for (std::size_t start = 0; start < second.rows; start += kColumns) {
      for (std::size_t row = 0; row < first.rows; row += kSide) {
        const RowBlock xs{first.values + row * first.stride + at, first.rows - row, first.stride};
        for (std::size_t column = start; column < std::min(second.rows, start + kColumns);
             column += kSide) {
          const RowBlock ys{second.values + column * second.stride + at, second.rows - column,
                            second.stride};
          float* out = sums + row * sumStride + column;
          if (type == KernelType::Intersection) {
            addSquare<KernelType::Intersection>(xs, ys, depth, out, sumStride);
          } else {
            addSquare<KernelType::ChiSquare>(xs, ys, depth, out, sumStride);
          }
        }
      }
    }
  }
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(histogramKernel);

void addHistogramKernel(KernelType type, RowBlock first, RowBlock second, std::size_t length,
                        float* sums, std::size_t sumStride) {
  HWY_DYNAMIC_DISPATCH(histogramKernel)(type, first, second, length, sums, sumStride);
}

}  // namespace poolbench
#endif

#include "core/descriptors/sift_kernel.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/descriptors/sift_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

using HistogramTag = CappedTag<float, kOrientations>;
constexpr int kHistogramLanes = MaxLanes(HistogramTag());

/// The gradient's direction in eighths of a turn, from 0 to 8, to within 0.001.
template <class Tag>
HWY_INLINE Vec<Tag> octantAngle(Tag tag, Vec<Tag> x, Vec<Tag> y) {
  const auto across = Abs(x);
  const auto down = Abs(y);
  const auto ratio = Div(Min(across, down), Max(Max(across, down), Set(tag, 1e-30F)));
  const auto square = Mul(ratio, ratio);
  auto angle = Mul(ratio, MulAdd(MulAdd(Set(tag, 0.1004F), square, Set(tag, -0.3676F)), square,
                                 Set(tag, 1.2672F)));
  angle = IfThenElse(Gt(down, across), Sub(Set(tag, 2), angle), angle);
  angle = IfThenElse(Lt(x, Zero(tag)), Sub(Set(tag, 4), angle), angle);
  return IfThenElse(Lt(y, Zero(tag)), Sub(Set(tag, 8), angle), angle);
}

void orientationHistogramsKernel(const float* above, const float* row, const float* below,
                                 float rowFactor, int width, float* scratch, float* histograms) {
  float* slopes = scratch;
  float* magnitudes = scratch + width;
  float* angles = magnitudes + width;
  slopes[0] = row[1] - row[0];
  slopes[width - 1] = row[width - 1] - row[width - 2];
  forLanes(width - 2, [=](auto tag, std::size_t at) HWY_ATTR {
    StoreU(Mul(Sub(LoadU(tag, row + at + 2), LoadU(tag, row + at)), Set(tag, 0.5F)), tag,
           slopes + at + 1);
  });
  forLanes(width, [=](auto tag, std::size_t at) HWY_ATTR {
    const auto x = LoadU(tag, slopes + at);
    const auto y = Mul(Sub(LoadU(tag, below + at), LoadU(tag, above + at)), Set(tag, rowFactor));
    StoreU(Sqrt(MulAdd(x, x, Mul(y, y))), tag, magnitudes + at);
    StoreU(octantAngle(tag, x, y), tag, angles + at);
  });
  // Orientation o takes 1 - |angle - o|. Orientation 0 wraps around, and takes |angle - 4| - 3.
  constexpr float kPeaks[] = {4, 1, 2, 3, 4, 5, 6, 7};
  constexpr float kSlopes[] = {1, -1, -1, -1, -1, -1, -1, -1};
  constexpr float kHeights[] = {-3, 1, 1, 1, 1, 1, 1, 1};
  const HistogramTag tag;
  for (int lane = 0; lane < kOrientations; lane += kHistogramLanes) {
    const auto peak = LoadU(tag, kPeaks + lane);
    const auto slope = LoadU(tag, kSlopes + lane);
    const auto height = LoadU(tag, kHeights + lane);
#pragma GCC unroll 4
    for (int x = 0; x < width; ++x) {
      const auto share = MulAdd(Abs(Sub(Set(tag, angles[x]), peak)), slope, height);
      StoreU(Mul(Max(share, Zero(tag)), Set(tag, magnitudes[x])), tag,
             histograms + x * kOrientations + lane);
    }
  }
}

template <int kTogether>
HWY_INLINE void filterSome(const float* histograms, const int* starts, const float* weights,
                           int taps, float* filtered) {
  const HistogramTag tag;
  for (int lane = 0; lane < kOrientations; lane += kHistogramLanes) {
    Vec<HistogramTag> sums[kTogether];
    const float* sources[kTogether];
#pragma GCC unroll 6
    for (int one = 0; one < kTogether; ++one) {
      sums[one] = Zero(tag);
      sources[one] = histograms + starts[one] * kOrientations + lane;
    }
    for (int tap = 0; tap < taps; ++tap) {
      const auto weight = Set(tag, weights[tap]);
#pragma GCC unroll 6
      for (int one = 0; one < kTogether; ++one) {
        sums[one] = MulAdd(weight, LoadU(tag, sources[one] + tap * kOrientations), sums[one]);
      }
    }
#pragma GCC unroll 6
    for (int one = 0; one < kTogether; ++one) {
      StoreU(sums[one], tag, filtered + one * kOrientations + lane);
    }
  }
}

void filterHistogramsKernel(const float* histograms, const int* starts, int count,
                            const float* weights, int taps, float* filtered) {
  int at = 0;
  for (; at + 6 <= count; at += 6) {
    filterSome<6>(histograms, starts + at, weights, taps, filtered + at * kOrientations);
  }
  for (; at < count; ++at) {
    filterSome<1>(histograms, starts + at, weights, taps, filtered + at * kOrientations);
  }
}

/// Fills in one patch's weighted cells, and returns their l2 norm.
HWY_INLINE float gatherCells(const SiftRow& row, int patch, float* descriptor) {
  const HistogramTag tag;
  Vec<HistogramTag> squares[2] = {Zero(tag), Zero(tag)};
#pragma GCC unroll 16
  for (int cell = 0; cell < 16; ++cell) {
    const float* source = row.cellRows[cell / 4] + row.slotOf[4 * patch + cell % 4] * kOrientations;
    for (int lane = 0; lane < kOrientations; lane += kHistogramLanes) {
      const auto value = Mul(LoadU(tag, source + lane), Set(tag, row.cellWeights[cell]));
      squares[cell % 2] = MulAdd(value, value, squares[cell % 2]);
      StoreU(value, tag, descriptor + cell * kOrientations + lane);
    }
  }
  return std::sqrt(GetLane(SumOfLanes(tag, Add(squares[0], squares[1]))));
}

void assembleSiftKernel(const SiftRow& shared, float* descriptors) {
  // Below this, gradients are the rounding noise of resizing, which normalization would blow up.
  constexpr float kNoiseContrast = 1e-5F;
  constexpr std::size_t kLength = 16 * kOrientations;
  const SiftRow row = shared;  // A copy, which no store can alias.
  const HistogramTag tag;
  for (int patch = 0; patch < row.patches; ++patch) {
    float* descriptor = descriptors + patch * kLength;
    const float norm = gatherCells(row, patch, descriptor);
    // Normalizing and clamping at 0.2 is clamping at 0.2 of the norm; the scale comes afterwards.
    const auto ceiling = Set(tag, 0.2F * norm);
    Vec<HistogramTag> totals[2] = {Zero(tag), Zero(tag)};
#pragma GCC unroll 16
    for (std::size_t at = 0; at < kLength; at += kHistogramLanes) {
      const auto value = Min(LoadU(tag, descriptor + at), ceiling);
      auto& total = totals[at / kHistogramLanes % 2];
      total = row.root ? Add(total, value) : MulAdd(value, value, total);
      StoreU(row.root ? Sqrt(value) : value, tag, descriptor + at);
    }
    const float total = GetLane(SumOfLanes(tag, Add(totals[0], totals[1])));
    const float strength = norm / (norm + row.contrast);
    const float squaredLength = row.root ? strength : strength * strength;
    const auto scale = Set(tag, norm > kNoiseContrast ? std::sqrt(squaredLength / total) : 0);
#pragma GCC unroll 16
    for (std::size_t at = 0; at < kLength; at += kHistogramLanes) {
      StoreU(Mul(LoadU(tag, descriptor + at), scale), tag, descriptor + at);
    }
  }
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(orientationHistogramsKernel);
HWY_EXPORT(filterHistogramsKernel);
HWY_EXPORT(assembleSiftKernel);

void orientationHistograms(const float* above, const float* row, const float* below,
                           float rowFactor, int width, float* scratch, float* histograms) {
  const auto kernel = HWY_DYNAMIC_DISPATCH(orientationHistogramsKernel);
  kernel(above, row, below, rowFactor, width, scratch, histograms);
}

void filterHistograms(const float* histograms, const int* starts, int count, const float* weights,
                      int taps, float* filtered) {
  HWY_DYNAMIC_DISPATCH(filterHistogramsKernel)(histograms, starts, count, weights, taps, filtered);
}

void assembleSift(const SiftRow& row, float* descriptors) {
  HWY_DYNAMIC_DISPATCH(assembleSiftKernel)(row, descriptors);
}

}  // namespace poolbench
#endif

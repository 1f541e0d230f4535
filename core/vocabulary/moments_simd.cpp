#include "core/vocabulary/moments_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/vocabulary/moments_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

void roundRowKernel(const float* values, const float* centre, const float* inverseStep,
                    std::size_t length, std::int8_t* bytes) {
  forLanes(length, [=](auto tag, std::size_t at) HWY_ATTR {
    const Rebind<std::int8_t, decltype(tag)> narrow;
    const auto steps =
        Mul(Sub(LoadU(tag, values + at), LoadU(tag, centre + at)), LoadU(tag, inverseStep + at));
    StoreU(DemoteTo(narrow, NearestInt(clampTo(tag, steps, 127))), narrow, bytes + at);
  });
}

void expandRowKernel(const std::int8_t* bytes, std::size_t length, float* moments) {
  forLanes(length, [=](auto tag, std::size_t at) HWY_ATTR {
    const auto x = ConvertTo(tag, loadBytes(tag, bytes + at));
    StoreU(x, tag, moments + at);
    StoreU(Mul(x, x), tag, moments + length + at);
  });
}

void addContributionsKernel(std::span<const Contribution> contributions, const int* cellOf,
                            const std::int8_t* bytes, std::size_t length, std::size_t padded,
                            std::int32_t* cellMoments) {
  const Ints ints;
  for (const Contribution contribution : contributions) {
    const std::int8_t* row = bytes + contribution.descriptor * length;
    std::int32_t* first = cellMoments + cellOf[contribution.descriptor] * 2 * padded;
    std::int32_t* second = first + padded;
    const IntVector weight = Set(ints, contribution.steps);
    for (std::size_t at = 0; at < length; at += kLanes) {
      const IntVector x = loadBytes(Floats(), row + at);
      const IntVector weighted = Mul(weight, x);
      StoreU(Add(LoadU(ints, first + at), weighted), ints, first + at);
      StoreU(Add(LoadU(ints, second + at), Mul(weighted, x)), ints, second + at);
    }
  }
}

void addCellsKernel(const std::int32_t* cellMoments, std::span<const int> cells, std::size_t count,
                    float* moments) {
  const Ints ints;
  const Floats floats;
  constexpr std::size_t kTogether = kLanes == 16 ? 2 : 4;  // `count` is a multiple of 32.
  for (std::size_t at = 0; at < count; at += kTogether * kLanes) {
    IntVector sums[kTogether];
#pragma GCC unroll 4
    for (std::size_t one = 0; one < kTogether; ++one) sums[one] = Zero(ints);
    for (const int cell : cells) {
#pragma GCC unroll 4
      for (std::size_t one = 0; one < kTogether; ++one) {
        sums[one] = Add(sums[one], LoadU(ints, cellMoments + cell * count + at + one * kLanes));
      }
    }
#pragma GCC unroll 4
    for (std::size_t one = 0; one < kTogether; ++one) {
      float* target = moments + at + one * kLanes;
      StoreU(Add(LoadU(floats, target), ConvertTo(floats, sums[one])), floats, target);
    }
  }
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(roundRowKernel);
HWY_EXPORT(expandRowKernel);
HWY_EXPORT(addContributionsKernel);
HWY_EXPORT(addCellsKernel);

void roundRow(const float* values, const float* centre, const float* inverseStep,
              std::size_t length, std::int8_t* bytes) {
  HWY_DYNAMIC_DISPATCH(roundRowKernel)(values, centre, inverseStep, length, bytes);
}

void expandRow(const std::int8_t* bytes, std::size_t length, float* moments) {
  HWY_DYNAMIC_DISPATCH(expandRowKernel)(bytes, length, moments);
}

void addContributions(std::span<const Contribution> contributions, const int* cellOf,
                      const std::int8_t* bytes, std::size_t length, std::size_t padded,
                      std::int32_t* cellMoments) {
  const auto kernel = HWY_DYNAMIC_DISPATCH(addContributionsKernel);
  kernel(contributions, cellOf, bytes, length, padded, cellMoments);
}

void addCells(const std::int32_t* cellMoments, std::span<const int> cells, std::size_t count,
              float* moments) {
  HWY_DYNAMIC_DISPATCH(addCellsKernel)(cellMoments, cells, count, moments);
}

}  // namespace poolbench
#endif

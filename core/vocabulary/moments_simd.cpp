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

/// So many vectors' worth of dimensions, whose sums stay in registers. Returns how many.
template <std::size_t kVectors>
HWY_INLINE std::size_t sumDimensions(const Chain& chain, const std::int8_t* bytes,
                                     std::size_t length, std::size_t padded,
                                     std::int32_t* moments) {
  const Ints ints;
  IntVector first[kVectors];
  IntVector second[kVectors];
#pragma GCC unroll 5
  for (std::size_t one = 0; one < kVectors; ++one) first[one] = second[one] = Zero(ints);
  for (int at = chain.last; at >= 0; at = chain.before[at]) {
    const Contribution contribution = chain.contributions[at];
    const std::int8_t* row = bytes + contribution.descriptor * length;
    const IntVector weight = Set(ints, contribution.steps);
#pragma GCC unroll 5
    for (std::size_t one = 0; one < kVectors; ++one) {
      const IntVector x = loadBytes(Floats(), row + one * kLanes);
      const IntVector weighted = Mul(weight, x);
      first[one] = Add(first[one], weighted);
      second[one] = Add(second[one], Mul(weighted, x));
    }
  }
#pragma GCC unroll 5
  for (std::size_t one = 0; one < kVectors; ++one) {
    StoreU(first[one], ints, moments + one * kLanes);
    StoreU(second[one], ints, moments + padded + one * kLanes);
  }
  return kVectors * kLanes;
}

void sumChainKernel(const Chain& chain, const std::int8_t* bytes, std::size_t length,
                    std::size_t padded, std::int32_t* moments) {
  for (std::size_t at = 0; at < length;) {
    const std::size_t left = (length - at + kLanes - 1) / kLanes;
    const std::int8_t* from = bytes + at;
    at += left == 5   ? sumDimensions<5>(chain, from, length, padded, moments + at)
          : left >= 4 ? sumDimensions<4>(chain, from, length, padded, moments + at)
          : left >= 2 ? sumDimensions<2>(chain, from, length, padded, moments + at)
                      : sumDimensions<1>(chain, from, length, padded, moments + at);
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
HWY_EXPORT(sumChainKernel);
HWY_EXPORT(addCellsKernel);

void roundRow(const float* values, const float* centre, const float* inverseStep,
              std::size_t length, std::int8_t* bytes) {
  HWY_DYNAMIC_DISPATCH(roundRowKernel)(values, centre, inverseStep, length, bytes);
}

void expandRow(const std::int8_t* bytes, std::size_t length, float* moments) {
  HWY_DYNAMIC_DISPATCH(expandRowKernel)(bytes, length, moments);
}

void sumChain(const Chain& chain, const std::int8_t* bytes, std::size_t length, std::size_t padded,
              std::int32_t* moments) {
  HWY_DYNAMIC_DISPATCH(sumChainKernel)(chain, bytes, length, padded, moments);
}

void addCells(const std::int32_t* cellMoments, std::span<const int> cells, std::size_t count,
              float* moments) {
  HWY_DYNAMIC_DISPATCH(addCellsKernel)(cellMoments, cells, count, moments);
}

}  // namespace poolbench
#endif

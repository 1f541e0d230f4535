#include "core/compute/scorer_kernel.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/scorer_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

HWY_INLINE IntVector pairProducts(IntVector first, IntVector second) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  const Repartition<std::int16_t, Ints> halves;
  IntVector unused = Zero(Ints());
  return ReorderWidenMulAccumulate(Ints(), BitCast(halves, first), BitCast(halves, second),
                                   Zero(Ints()), unused);
#else
  const IntVector low =
      Mul(ShiftRight<16>(ShiftLeft<16>(first)), ShiftRight<16>(ShiftLeft<16>(second)));
  return Add(low, Mul(ShiftRight<16>(first), ShiftRight<16>(second)));
#endif
}

HWY_INLINE void addBoth(IntVector (&sums)[2], IntVector left, IntVector right) {
#if HWY_TARGET == HWY_AVX2
  // Left to itself, GCC does all of a tile's multiplications first, and runs out of registers.
  asm volatile("vpaddd %2, %0, %0; vpaddd %3, %1, %1"
               : "+&x"(sums[0].raw), "+x"(sums[1].raw)
               : "x"(left.raw), "x"(right.raw));
#else
  sums[0] = Add(sums[0], left);
  sums[1] = Add(sums[1], right);
#endif
}

HWY_INLINE const std::int32_t* weightsOf(const ScorerTables& tables, std::size_t output) {
  return tables.weights + output / kScorerPanel * tables.pairs * kScorerPanel +
         output % kScorerPanel;
}

/// Six rows by two vectors: twelve sums, which is what the registers of AVX2 hold.
HWY_INLINE void scoreTile(const ScorerTables& tables, const std::int16_t* rounded,
                          std::size_t output, float* scores) {
  const Ints ints;
  const Floats floats;
  const std::int32_t* left = weightsOf(tables, output);
  const std::size_t toRight = kLanes < kScorerPanel ? kLanes : tables.pairs * kScorerPanel;
  const std::size_t pairs = tables.pairs;
  IntVector sums[kScorerTileRows][2];
#pragma GCC unroll 6
  for (auto& row : sums) row[0] = row[1] = Zero(ints);
  for (std::size_t pair = 0; pair < pairs; ++pair, left += kScorerPanel) {
    const IntVector leftWeights = LoadU(ints, left);
    const IntVector rightWeights = LoadU(ints, left + toRight);
#pragma GCC unroll 6
    for (std::size_t row = 0; row < kScorerTileRows; ++row) {
      std::int32_t both = 0;
      std::memcpy(&both, rounded + 2 * (row * pairs + pair), sizeof both);
      const IntVector input = Set(ints, both);
      addBoth(sums[row], pairProducts(input, leftWeights), pairProducts(input, rightWeights));
    }
  }
#pragma GCC unroll 2
  for (std::size_t half = 0; half < 2; ++half) {
    const std::size_t at = output + half * kLanes;
    const FloatVector scale = LoadU(floats, tables.scales + at);
    const FloatVector offset = LoadU(floats, tables.offsets + at);
    const std::size_t stride = tables.outputs;
#pragma GCC unroll 6
    for (std::size_t row = 0; row < kScorerTileRows; ++row) {
      StoreU(MulAdd(ConvertTo(floats, sums[row][half]), scale, offset), floats,
             scores + row * stride + at);
    }
  }
}

void scoreRowsKernel(const ScorerTables& shared, const float* rows, std::size_t rowStride,
                     std::size_t count, std::int16_t* rounded, float* scores) {
  const ScorerTables tables = shared;  // A copy, which no store can alias.
  for (std::size_t row = 0; row < count; ++row) {
    const float* input = rows + row * rowStride;
    std::int16_t* out = rounded + 2 * row * tables.pairs;
    forLanes(tables.dimensions, [=](auto tag, std::size_t at) HWY_ATTR {
      const Rebind<std::int16_t, decltype(tag)> shorts;
      const auto steps = Mul(Sub(LoadU(tag, input + at), LoadU(tag, tables.centre + at)),
                             LoadU(tag, tables.inverseStep + at));
      StoreU(DemoteTo(shorts, NearestInt(clampTo(tag, steps, tables.limit))), shorts, out + at);
    });
  }
  for (std::size_t output = 0; output < tables.outputs; output += 2 * kLanes) {
    for (std::size_t row = 0; row < count; row += kScorerTileRows) {
      scoreTile(tables, rounded + 2 * row * tables.pairs, output, scores + row * tables.outputs);
    }
  }
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(scoreRowsKernel);

void scoreRows(const ScorerTables& tables, const float* rows, std::size_t rowStride,
               std::size_t count, std::int16_t* rounded, float* scores) {
  HWY_DYNAMIC_DISPATCH(scoreRowsKernel)(tables, rows, rowStride, count, rounded, scores);
}

}  // namespace poolbench
#endif

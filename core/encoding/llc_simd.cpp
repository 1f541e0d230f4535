#include "core/encoding/llc.h"

#include "core/vocabulary/ranking.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/encoding/llc_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

/// A lower triangle for each of a vector's worth of descriptors, which are then solved side by
/// side.
using Systems = float[kMaxNeighbours][kMaxNeighbours][kLanes];

/// `kFixed` is the count when the compiler should know it, else 0.
template <int kFixed>
HWY_INLINE void fillCovariance(const LlcInput& input, std::size_t descriptor, std::size_t lane,
                               Systems& systems) {
  constexpr int kMost = kFixed > 0 ? kFixed : kMaxNeighbours;
  const int count = kFixed > 0 ? kFixed : input.count;
  const Floats floats;
  const float* x = input.descriptors + descriptor * input.descriptorStride;
  const float* words[kMost] = {};
  FloatVector sums[kMost][kMost];
#pragma GCC unroll 5
  for (int i = 0; i < count; ++i) {
    words[i] = input.words + input.neighbours[descriptor * count + i] * input.length;
#pragma GCC unroll 5
    for (int j = 0; j <= i; ++j) sums[i][j] = Zero(floats);
  }
  std::size_t at = 0;
  for (; at + kLanes <= input.length; at += kLanes) {
    FloatVector offsets[kMost];
#pragma GCC unroll 5
    for (int i = 0; i < count; ++i) {
      offsets[i] = Sub(LoadU(floats, words[i] + at), LoadU(floats, x + at));
#pragma GCC unroll 5
      for (int j = 0; j <= i; ++j) sums[i][j] = MulAdd(offsets[i], offsets[j], sums[i][j]);
    }
  }
#pragma GCC unroll 5
  for (int i = 0; i < count; ++i) {
#pragma GCC unroll 5
    for (int j = 0; j <= i; ++j) systems[i][j][lane] = GetLane(SumOfLanes(floats, sums[i][j]));
  }
  for (; at < input.length; ++at) {
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j <= i; ++j)
        systems[i][j][lane] += (words[i][at] - x[at]) * (words[j][at] - x[at]);
    }
  }
}

/// Gaussian elimination, which needs no pivoting on a positive definite matrix.
HWY_INLINE void solveSideBySide(Systems& systems, int count,
                                float (&codes)[kMaxNeighbours][kLanes]) {
  const Floats tag;
  const auto entry = [&](int i, int j) HWY_ATTR { return LoadU(tag, systems[i][j]); };
  FloatVector trace = Zero(tag);
  for (int i = 0; i < count; ++i) trace = Add(trace, entry(i, i));
  const FloatVector ridge = MulAdd(trace, Set(tag, 1e-4F), Set(tag, 1e-12F));
  for (int i = 0; i < count; ++i) {
    StoreU(Add(entry(i, i), ridge), tag, systems[i][i]);
    StoreU(Set(tag, 1), tag, codes[i]);
  }
  for (int pivot = 0; pivot < count; ++pivot) {
    for (int i = pivot + 1; i < count; ++i) {
      const FloatVector ratio = Div(entry(i, pivot), entry(pivot, pivot));
      for (int j = pivot + 1; j <= i; ++j)
        StoreU(NegMulAdd(ratio, entry(j, pivot), entry(i, j)), tag, systems[i][j]);
      StoreU(NegMulAdd(ratio, LoadU(tag, codes[pivot]), LoadU(tag, codes[i])), tag, codes[i]);
    }
  }
  FloatVector total = Zero(tag);
  for (int i = count - 1; i >= 0; --i) {
    FloatVector code = LoadU(tag, codes[i]);
    for (int j = i + 1; j < count; ++j) code = NegMulAdd(entry(j, i), LoadU(tag, codes[j]), code);
    code = Div(code, entry(i, i));
    StoreU(code, tag, codes[i]);
    total = Add(total, code);
  }
  for (int i = 0; i < count; ++i) StoreU(Div(LoadU(tag, codes[i]), total), tag, codes[i]);
}

void llcKernel(const LlcInput& input, WordWeights& weights) {
  constexpr int kUsualCount = 5;
  Systems systems = {};
  float codes[kMaxNeighbours][kLanes];
  for (std::size_t first = 0; first < input.descriptorCount; first += kLanes) {
    const std::size_t lanes = std::min(kLanes, input.descriptorCount - first);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (input.count == kUsualCount) {
        fillCovariance<kUsualCount>(input, first + lane, lane, systems);
      } else {
        fillCovariance<0>(input, first + lane, lane, systems);
      }
    }
    solveSideBySide(systems, input.count, codes);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const int* words = input.neighbours + (first + lane) * input.count;
      for (int i = 0; i < input.count; ++i) weights.add(words[i], codes[i][lane]);
      weights.endDescriptor();
    }
  }
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(llcKernel);

WordWeights llcWeights(const LlcInput& input) {
  WordWeights weights;
  weights.entries.reserve(input.descriptorCount * input.count);
  HWY_DYNAMIC_DISPATCH(llcKernel)(input, weights);
  return weights;
}

}  // namespace poolbench
#endif

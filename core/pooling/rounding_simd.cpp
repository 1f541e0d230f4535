#include "core/pooling/rounding.h"

#include <algorithm>
#include <cmath>

#include "core/compute/vector_ops.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/pooling/rounding_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

/// The largest number of steps to a unit that keeps every value and every run within its limit.
HWY_INLINE float stepsPerUnit(const float* values, std::size_t count) {
  constexpr float kLongestRun = 176.9F;  // sqrt(2^15), less the 4 that rounding can add.
  const Floats tag;
  FloatVector largest = Zero(tag);
  FloatVector longest = Zero(tag);
  std::size_t first = 0;
  for (; first + kRunLength <= count; first += kRunLength) {
    FloatVector squares = Zero(tag);
    FloatVector largestInRun = Zero(tag);
#pragma GCC unroll 8
    for (std::size_t at = first; at < first + kRunLength; at += kLanes) {
      const FloatVector value = LoadU(tag, values + at);
      squares = MulAdd(value, value, squares);
      largestInRun = Max(largestInRun, Abs(value));
    }
    longest = Max(longest, SumOfLanes(tag, squares));
    largest = Max(largest, largestInRun);
  }
  const float* rest = values + first;
  const float value =
      std::max(GetLane(MaxOfLanes(tag, largest)), largestMagnitude({rest, count - first}));
  const float run = std::sqrt(std::max(GetLane(longest), dot(rest, rest, count - first)));
  return run > 0 ? std::min((kZeroByte - 1) / value, kLongestRun / run) : 0;
}

float roundKernel(const float* values, std::size_t count, std::uint8_t* bytes) {
  const float steps = stepsPerUnit(values, count);
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    const Rebind<std::uint8_t, decltype(tag)> narrow;
    const auto shifted = MulAdd(LoadU(tag, values + at), Set(tag, steps), Set(tag, kZeroByte));
    StoreU(DemoteTo(narrow, NearestInt(shifted)), narrow, bytes + at);
  });
  return steps > 0 ? 1 / steps : 0;
}

template <class Tag>
HWY_INLINE Vec<Tag> loadSteps(Tag tag, const std::uint8_t* bytes) {
  const auto shifted = ConvertTo(tag, loadBytes(tag, reinterpret_cast<const std::int8_t*>(bytes)));
  return Sub(shifted, Set(tag, kZeroByte));
}

void expandKernel(const std::uint8_t* bytes, float factor, float* values, std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    StoreU(Mul(loadSteps(tag, bytes + at), Set(tag, factor)), tag, values + at);
  });
}

float dotWithBytesKernel(const float* values, const std::uint8_t* bytes, std::size_t count) {
  const Floats tag;
  FloatVector sums[4] = {Zero(tag), Zero(tag), Zero(tag), Zero(tag)};
  std::size_t at = 0;
  while (at + 4 * kLanes <= count) {
    __builtin_prefetch(bytes + at + 1024);  // The bytes come from main memory, page after page.
#pragma GCC unroll 4
    for (std::size_t part = 0; part < 4; ++part, at += kLanes) {
      sums[part] = MulAdd(LoadU(tag, values + at), loadSteps(tag, bytes + at), sums[part]);
    }
  }
  float total = GetLane(SumOfLanes(tag, Add(Add(sums[0], sums[1]), Add(sums[2], sums[3]))));
  for (; at < count; ++at) total += values[at] * static_cast<float>(bytes[at] - kZeroByte);
  return total;
}

void addScaledBytesKernel(float* sum, float factor, const std::uint8_t* bytes, std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    StoreU(MulAdd(loadSteps(tag, bytes + at), Set(tag, factor), LoadU(tag, sum + at)), tag,
           sum + at);
  });
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(roundKernel);
HWY_EXPORT(expandKernel);
HWY_EXPORT(dotWithBytesKernel);
HWY_EXPORT(addScaledBytesKernel);

Rounding roundToBytes(std::span<const float> values, std::uint8_t* bytes) {
  Rounding rounding{HWY_DYNAMIC_DISPATCH(roundKernel)(values.data(), values.size(), bytes)};
  // Several tables, so that equal neighbours do not wait for each other's increment.
  constexpr std::size_t kTables = 8;
  std::uint32_t counts[kTables][256] = {};
  std::size_t at = 0;
  for (; at + kTables <= values.size(); at += kTables) {
#pragma GCC unroll 8
    for (std::size_t table = 0; table < kTables; ++table) ++counts[table][bytes[at + table]];
  }
  for (; at < values.size(); ++at) ++counts[0][bytes[at]];
  for (const auto& table : counts) {
    for (int byte = 1; byte < 2 * kZeroByte; ++byte)
      rounding.magnitudes[std::abs(byte - kZeroByte)] += table[byte];
  }
  return rounding;
}

void expandBytes(const std::uint8_t* bytes, float factor, std::span<float> values) {
  HWY_DYNAMIC_DISPATCH(expandKernel)(bytes, factor, values.data(), values.size());
}

float dotWithBytes(const float* values, const std::uint8_t* bytes, std::size_t count) {
  return HWY_DYNAMIC_DISPATCH(dotWithBytesKernel)(values, bytes, count);
}

void addScaledBytes(float* sum, float factor, const std::uint8_t* bytes, std::size_t count) {
  HWY_DYNAMIC_DISPATCH(addScaledBytesKernel)(sum, factor, bytes, count);
}

std::vector<double> roundedNorms(std::span<const Rounding> roundings, double p) {
  // Powers of a magnitude's share of the largest one, which cannot overflow.
  std::vector<std::vector<double>> powers(kZeroByte);
  std::vector<double> norms;
  for (const Rounding& rounding : roundings) {
    int largest = kZeroByte - 1;
    while (largest > 0 && rounding.magnitudes[largest] == 0) --largest;
    for (int magnitude = powers[largest].size(); magnitude <= largest && largest > 0; ++magnitude) {
      powers[largest].push_back(std::pow(static_cast<double>(magnitude) / largest, p));
    }
    double sum = 0;
    for (int magnitude = 1; magnitude <= largest; ++magnitude)
      sum += rounding.magnitudes[magnitude] * powers[largest][magnitude];
    norms.push_back(static_cast<double>(rounding.scale) * largest * std::pow(sum, 1 / p));
  }
  return norms;
}

}  // namespace poolbench
#endif

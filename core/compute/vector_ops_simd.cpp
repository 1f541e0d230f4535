#include "core/compute/vector_ops.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string_view>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/vector_ops_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

template <class Tag>
HWY_INLINE Vec<Tag> magnitudePower(Tag tag, Vec<Tag> value, float power) {
  const auto magnitude = Abs(value);
  if (power == 0.5F) return Sqrt(magnitude);
  if (power == 2) return Mul(value, value);
  const auto smallest = Set(tag, 1e-30F);
  const auto exponent = Mul(Log(tag, Max(magnitude, smallest)), Set(tag, power));
  const auto vanishes = Or(Lt(magnitude, smallest), Lt(exponent, Set(tag, -69)));
  return IfThenZeroElse(vanishes, Exp(tag, clampTo(tag, exponent, 87)));
}

float dotKernel(const float* first, const float* second, std::size_t count) {
  const Floats tag;
  FloatVector sums[4] = {Zero(tag), Zero(tag), Zero(tag), Zero(tag)};
  std::size_t index = 0;
  while (index + 4 * kLanes <= count) {
#pragma GCC unroll 4
    for (FloatVector& sum : sums) {
      sum = MulAdd(LoadU(tag, first + index), LoadU(tag, second + index), sum);
      index += kLanes;
    }
  }
  for (; index + kLanes <= count; index += kLanes) {
    sums[0] = MulAdd(LoadU(tag, first + index), LoadU(tag, second + index), sums[0]);
  }
  float total = GetLane(SumOfLanes(tag, Add(Add(sums[0], sums[1]), Add(sums[2], sums[3]))));
  for (; index < count; ++index) total += first[index] * second[index];
  return total;
}

void addScaledKernel(float* sum, float factor, const float* values, std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    StoreU(MulAdd(Set(tag, factor), LoadU(tag, values + at), LoadU(tag, sum + at)), tag, sum + at);
  });
}

void addScaledProductsKernel(float* sum, float factor, const float* first, const float* second,
                             std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    const auto scaled = Mul(Set(tag, factor), LoadU(tag, first + at));
    StoreU(MulAdd(scaled, LoadU(tag, second + at), LoadU(tag, sum + at)), tag, sum + at);
  });
}

void combineRowsKernel(const float* const* rows, const float* weights, int taps, std::size_t length,
                       float* sum) {
  const Floats floats;
  std::size_t done = 0;
  for (; done + 4 * kLanes <= length; done += 4 * kLanes) {
    FloatVector sums[4] = {Zero(floats), Zero(floats), Zero(floats), Zero(floats)};
    for (int tap = 0; tap < taps; ++tap) {
#pragma GCC unroll 4
      for (int one = 0; one < 4; ++one) {
        sums[one] = MulAdd(Set(floats, weights[tap]),
                           LoadU(floats, rows[tap] + done + one * kLanes), sums[one]);
      }
    }
#pragma GCC unroll 4
    for (int one = 0; one < 4; ++one) StoreU(sums[one], floats, sum + done + one * kLanes);
  }
  forLanes(length - done, [=](auto tag, std::size_t at) HWY_ATTR {
    auto total = Zero(tag);
    for (int tap = 0; tap < taps; ++tap) {
      total = MulAdd(Set(tag, weights[tap]), LoadU(tag, rows[tap] + done + at), total);
    }
    StoreU(total, tag, sum + done + at);
  });
}

void keepLargestKernel(float* largest, const float* values, std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    StoreU(Max(LoadU(tag, largest + at), LoadU(tag, values + at)), tag, largest + at);
  });
}

void addPowersKernel(float* sum, float factor, const float* values, float power,
                     std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    const auto raised = magnitudePower(tag, Mul(LoadU(tag, values + at), Set(tag, factor)), power);
    StoreU(Add(LoadU(tag, sum + at), raised), tag, sum + at);
  });
}

void signedPowerKernel(float* values, std::size_t count, float power) {
  forLanes(count, [=](auto tag, std::size_t at) HWY_ATTR {
    const auto value = LoadU(tag, values + at);
    StoreU(CopySignToAbs(magnitudePower(tag, value, power), value), tag, values + at);
  });
}

void exponentiateKernel(float* values, std::size_t count) {
  forLanes(count, [=](auto tag, std::size_t at)
                      HWY_ATTR { StoreU(Exp(tag, LoadU(tag, values + at)), tag, values + at); });
}

float largestMagnitudeKernel(const float* values, std::size_t count) {
  const Floats tag;
  FloatVector largest = Zero(tag);
  std::size_t index = 0;
  for (; index + kLanes <= count; index += kLanes) {
    largest = Max(largest, Abs(LoadU(tag, values + index)));
  }
  float result = GetLane(MaxOfLanes(tag, largest));
  for (; index < count; ++index) result = std::max(result, std::abs(values[index]));
  return result;
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(dotKernel);
HWY_EXPORT(addScaledKernel);
HWY_EXPORT(addScaledProductsKernel);
HWY_EXPORT(combineRowsKernel);
HWY_EXPORT(keepLargestKernel);
HWY_EXPORT(addPowersKernel);
HWY_EXPORT(signedPowerKernel);
HWY_EXPORT(exponentiateKernel);
HWY_EXPORT(largestMagnitudeKernel);

// One variable turns AVX-512 off for oneDNN and for these loops. Better targets have lower bits.
[[maybe_unused]] const bool limitedToAvx2 = [] {
  const char* limit = std::getenv("DNNL_MAX_CPU_ISA");
  const bool asked = limit != nullptr && std::string_view(limit) == "AVX2";
  if (asked) hwy::DisableTargets(HWY_AVX2 - 1);
  return asked;
}();

float dot(const float* first, const float* second, std::size_t count) {
  return HWY_DYNAMIC_DISPATCH(dotKernel)(first, second, count);
}

void addScaled(float* sum, float factor, const float* values, std::size_t count) {
  HWY_DYNAMIC_DISPATCH(addScaledKernel)(sum, factor, values, count);
}

void addScaledProducts(float* sum, float factor, const float* first, const float* second,
                       std::size_t count) {
  HWY_DYNAMIC_DISPATCH(addScaledProductsKernel)(sum, factor, first, second, count);
}

void combineRows(const float* const* rows, const float* weights, int taps, std::size_t length,
                 float* sum) {
  HWY_DYNAMIC_DISPATCH(combineRowsKernel)(rows, weights, taps, length, sum);
}

void scale(float* scaled, float factor, const float* values, std::size_t count) {
  combineRows(&values, &factor, 1, count, scaled);
}

void keepLargest(float* largest, const float* values, std::size_t count) {
  HWY_DYNAMIC_DISPATCH(keepLargestKernel)(largest, values, count);
}

void addPowers(float* sum, float factor, const float* values, float power, std::size_t count) {
  HWY_DYNAMIC_DISPATCH(addPowersKernel)(sum, factor, values, power, count);
}

void signedPower(std::span<float> values, float power) {
  if (power != 1) HWY_DYNAMIC_DISPATCH(signedPowerKernel)(values.data(), values.size(), power);
}

void exponentiate(std::span<float> values) {
  HWY_DYNAMIC_DISPATCH(exponentiateKernel)(values.data(), values.size());
}

float largestMagnitude(std::span<const float> values) {
  return HWY_DYNAMIC_DISPATCH(largestMagnitudeKernel)(values.data(), values.size());
}

double pNorm(std::span<const float> values, double p) {
  if (p == 2) return std::sqrt(dot(values.data(), values.data(), values.size()));
  const double largest = largestMagnitude(values);
  if (std::isinf(p) || largest == 0) return largest;
  double sum = 0;
  if (p == 1) {
    for (const float value : values) sum += std::abs(value);
    return sum;
  }
  for (const float value : values) sum += value == 0 ? 0 : std::pow(std::abs(value) / largest, p);
  return largest * std::pow(sum, 1 / p);
}

}  // namespace poolbench
#endif

#pragma once

#include <cstddef>
#include <span>

// Loops over flat arrays, vectorized for the CPU at hand.
namespace poolbench {

/// How far past its end a kernel may read an array that is documented as padded.
inline constexpr std::size_t kMaxLanes = 16;

constexpr std::size_t roundUp(std::size_t count, std::size_t step) {
  return (count + step - 1) / step * step;
}

float dot(const float* first, const float* second, std::size_t count);

/// `scaled = factor * values`. The two may be the same array.
void scale(float* scaled, float factor, const float* values, std::size_t count);

/// `sum += factor * values`
void addScaled(float* sum, float factor, const float* values, std::size_t count);

/// `sum += factor * first * second`, element by element.
void addScaledProducts(float* sum, float factor, const float* first, const float* second,
                       std::size_t count);

/// `sum = weights[0] * rows[0] + weights[1] * rows[1] + ...`
void combineRows(const float* const* rows, const float* weights, int taps, std::size_t length,
                 float* sum);

/// `largest = max(largest, values)`, element by element.
void keepLargest(float* largest, const float* values, std::size_t count);

/// `sum += |factor * values| ^ power`
void addPowers(float* sum, float factor, const float* values, float power, std::size_t count);

/// Raises each magnitude to `power` and keeps its sign.
void signedPower(std::span<float> values, float power);

void exponentiate(std::span<float> values);

float largestMagnitude(std::span<const float> values);

/// `p` is at least 1, and may be infinite.
double pNorm(std::span<const float> values, double p);

}  // namespace poolbench

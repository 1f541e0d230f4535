#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Pooled vectors in 7 bits: a quarter of the memory, and dot products in exact integers.
namespace poolbench {

/// The byte that stands for zero. Values lie within 63 of it.
inline constexpr int kZeroByte = 64;
/// Each run of this many values has a squared length below 2^15, so that the dot product of two
/// runs fits 16 bits.
inline constexpr std::size_t kRunLength = 64;

/// What is known of a rounded vector without its bytes.
struct Rounding {
  float scale = 0;                                    ///< The value of one step.
  std::array<std::uint32_t, kZeroByte> magnitudes{};  ///< How many values have each size.
};

Rounding roundToBytes(std::span<const float> values, std::uint8_t* bytes);

/// `values = factor * (bytes - kZeroByte)`
void expandBytes(const std::uint8_t* bytes, float factor, std::span<float> values);

/// The dot product with `bytes - kZeroByte`.
float dotWithBytes(const float* values, const std::uint8_t* bytes, std::size_t count);

/// `sum += factor * (bytes - kZeroByte)`
void addScaledBytes(float* sum, float factor, const std::uint8_t* bytes, std::size_t count);

/// The p-norm of each rounded vector.
std::vector<double> roundedNorms(std::span<const Rounding> roundings, double p);

}  // namespace poolbench

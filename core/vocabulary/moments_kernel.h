#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// The vectorized steps on descriptors that are rounded to bytes. Such a row is padded, and so is
// each half of a row of moments: `padded` sums of x, then `padded` sums of x².
namespace poolbench {

/// `bytes = (values - centre) * inverseStep`, rounded and kept within ±127.
void roundRow(const float* values, const float* centre, const float* inverseStep,
              std::size_t length, std::int8_t* bytes);

/// Writes x and then x², `length` floats each.
void expandRow(const std::int8_t* bytes, std::size_t length, float* moments);

/// A descriptor with its weight for one word.
struct Contribution {
  std::uint32_t descriptor;
  std::int32_t steps;
};

void addContributions(std::span<const Contribution> contributions, const int* cellOf,
                      const std::int8_t* bytes, std::size_t length, std::size_t padded,
                      std::int32_t* cellMoments);

/// Adds the named rows of `cellMoments` to `moments`, each `count` values long.
void addCells(const std::int32_t* cellMoments, std::span<const int> cells, std::size_t count,
              float* moments);

}  // namespace poolbench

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

/// A descriptor (see kMaxPatches) with its weight for one word, which lies between 0 and 1.
struct Contribution {
  std::uint32_t descriptor : 21;
  std::uint32_t steps : 11;
};

/// Some of the contributions, chained from `last` through `before` until -1.
struct Chain {
  const Contribution* contributions;
  const int* before;
  int last;
};

/// Writes a row of moments: the chain's weighted sums.
void sumChain(const Chain& chain, const std::int8_t* bytes, std::size_t length, std::size_t padded,
              std::int32_t* moments);

/// Adds the named rows of `cellMoments` to `moments`, each `count` values long.
void addCells(const std::int32_t* cellMoments, std::span<const int> cells, std::size_t count,
              float* moments);

}  // namespace poolbench

#pragma once

#include <cstddef>
#include <cstdint>

namespace poolbench {

inline constexpr std::size_t kScorerTileRows = 6;
inline constexpr std::size_t kScorerPanel = 16;

/// A Scorer's tables, flat. Two 16-bit integers make a pair, the even dimension in the low half.
struct ScorerTables {
  std::size_t dimensions;
  std::size_t pairs;
  std::size_t outputs;  ///< A multiple of two panels.
  float limit;
  const float* centre;
  const float* inverseStep;
  const std::int32_t* weights;  ///< By panel, then pair, then output.
  const float* scales;
  const float* offsets;
};

/// `rounded` and `scores` have room for `count` rounded up to whole tiles.
void scoreRows(const ScorerTables& tables, const float* rows, std::size_t rowStride,
               std::size_t count, std::int16_t* rounded, float* scores);

}  // namespace poolbench

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

namespace poolbench {

/// Weights are multiples of 1/1024, so that sums of them are exact in any order.
inline constexpr int kWeightSteps = 1024;

struct WordWeight {
  std::uint16_t word;
  std::int16_t steps;

  float weight() const { return static_cast<float>(steps) / kWeightSteps; }
};

/// A few weighted words for each descriptor.
struct WordWeights {
  std::vector<std::uint32_t> starts{0};  ///< One more than there are descriptors.
  std::vector<WordWeight> entries{};

  int descriptors() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const WordWeight> of(int first, int end) const {
    return {entries.data() + starts[first], entries.data() + starts[end]};
  }
  std::span<const WordWeight> of(int descriptor) const { return of(descriptor, descriptor + 1); }

  /// Gives the current descriptor this word, unless its weight rounds to nothing.
  void add(int word, float weight) {
    const float scaled = std::clamp(weight * kWeightSteps, -32767.0F, 32767.0F);
    const float rounded = scaled + std::copysign(0.5F, scaled);
    if (std::abs(rounded) >= 1)  // Not NaN either, which absurd words in a model file give.
      entries.push_back({static_cast<std::uint16_t>(word), static_cast<std::int16_t>(rounded)});
  }
  void endDescriptor() { starts.push_back(entries.size()); }

  static auto fields(auto& self) { return std::tie(self.starts, self.entries); }
};

}  // namespace poolbench

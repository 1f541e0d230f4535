#pragma once

#include <functional>
#include <tuple>
#include <vector>

#include "core/compute/scorer.h"
#include "core/vocabulary/moments_kernel.h"
#include "core/vocabulary/word_weights.h"

namespace poolbench {

/// Descriptors with each dimension rounded to one byte over its range.
struct ByteRows {
  int length = 0;
  std::vector<std::int8_t> bytes{};  ///< Padded.

  static ByteRows of(const MatrixView& descriptors, const Range& range);
  static RowVector step(const Range& range) { return range.reach / 127; }
  /// Words, in the bytes' units.
  static Matrix unitsOf(const MatrixView& words, const Range& range);

  int count() const;
  const std::int8_t* row(std::size_t descriptor) const { return &bytes[descriptor * length]; }

  static auto fields(auto& self) { return std::tie(self.length, self.bytes); }
};

/// WordWeights turned around: each word's descriptors, in their order.
struct ContributionsByWord {
  std::vector<std::uint32_t> starts{0};
  std::vector<Contribution> entries{};

  static ContributionsByWord from(const WordWeights& weights, int words);

  int words() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const Contribution> of(int word) const {
    return {entries.data() + starts[word], entries.data() + starts[word + 1]};
  }

  static auto fields(auto& self) { return std::tie(self.starts, self.entries); }
};

/// Groups of descriptors, given as unions of disjoint cells so that overlaps are summed only once.
struct Partition {
  std::vector<int> cellOf;
  int cells = 1;
  std::vector<std::vector<int>> cellsOfGroup{{0}};
};

/// One word's weighted sums over one group.
struct Moments {
  float mass;           ///< The sum of q.
  const float* first;   ///< Of q x, times kWeightSteps.
  const float* second;  ///< Of q x², times kWeightSteps.
};

/// Visits each word and group that have any mass. The sums are taken in integers, so a group's do
/// not depend on which other groups there are.
void sumMoments(const ByteRows& rows, const ContributionsByWord& contributions,
                const Partition& partition,
                const std::function<void(int word, int group, const Moments&)>& visit);

}  // namespace poolbench

#pragma once

#include <functional>
#include <tuple>
#include <vector>

#include "core/compute/matrix.h"

namespace poolbench {

/// Where a sample's values lie: each dimension within `centre` ± `reach`.
struct Range {
  RowVector centre;
  RowVector reach;

  static Range of(const MatrixView& sample);

  static auto fields(auto& self) { return std::tie(self.centre, self.reach); }
};

/// How a Scorer rounds its input: to `(x - centre) / step`, at most `limit` steps either way.
struct InputGrid {
  RowVector centre;
  RowVector step;
  int limit = 0;

  /// Fourteen bits over twice the range.
  static InputGrid covering(const Range& range);
};

/// Many linear functions of many rows: `weights * (x - centre) + offsets`. It multiplies 16-bit
/// integers, which is twice as fast as floats and exact on every CPU. PCA, nearest words and
/// mixture posteriors all run on it.
class Scorer {
 public:
  static constexpr int kBlockRows = 48;

  /// The scores of the rows from `first` on. The columns are padded to a multiple of 32 with a
  /// score lower than any other.
  using BlockVisitor = std::function<void(int first, const MatrixView& scores)>;

  /// One row of `weights` an output.
  Scorer(const MatrixView& weights, InputGrid grid);

  /// The weights as they are applied. Offsets that depend on the weights should use these.
  const Matrix& roundedWeights() const { return rounded_; }
  void setOffsets(const RowVector& offsets) { offsets_.head(offsets.size()) = offsets; }

  /// Block by block, so that the scores are still in the CPU's cache.
  void scan(const MatrixView& rows, const BlockVisitor& visit) const;

 private:
  struct alignas(64) Line {
    std::int32_t pairs[16];
  };

  InputGrid grid_;
  RowVector inverseStep_;
  Matrix rounded_;
  std::vector<Line> packed_;
  RowVector scales_;
  RowVector offsets_;
};

}  // namespace poolbench

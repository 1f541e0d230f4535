#include "core/compute/scorer.h"

#include <algorithm>

#include "core/compute/scorer_kernel.h"
#include "core/compute/vector_ops.h"

namespace poolbench {

Range Range::of(const MatrixView& sample) {
  RowVector low = sample.row(0);
  RowVector high = low;
  for (const auto row : sample.rowwise()) {
    low = low.cwiseMin(row);
    high = high.cwiseMax(row);
  }
  const RowVector reach = (high - low) / 2;
  const float widest = reach.maxCoeff();
  // Constant data still needs steps of some size.
  return {low + reach, reach.cwiseMax(widest > 0 ? widest * 1e-4F : 1.0F)};
}

InputGrid InputGrid::covering(const Range& range) {
  return {range.centre, RowVector::Constant(range.reach.size(), range.reach.maxCoeff() / 4096),
          8191};
}

Scorer::Scorer(const MatrixView& weights, InputGrid grid)
    : grid_(std::move(grid)),
      inverseStep_(grid_.step.cwiseInverse()),
      rounded_(weights.rows(), weights.cols()) {
  const std::size_t outputs = roundUp(weights.rows(), 2 * kScorerPanel);
  const std::size_t pairs = (weights.cols() + 1) / 2;
  packed_.resize(outputs / kScorerPanel * pairs);
  scales_.setZero(outputs);
  offsets_.setConstant(outputs, -3e38F);
  // No sum may pass 31 bits, even with every input at its limit and every weight rounded up.
  const float totalSteps = 2.1e9F / grid_.limit - weights.cols() / 2.0F;
  for (Eigen::Index output = 0; output < weights.rows(); ++output) {
    const RowVector perStep = weights.row(output).cwiseProduct(grid_.step);
    const float scale = std::max(
        {perStep.cwiseAbs().maxCoeff() / 32767, perStep.cwiseAbs().sum() / totalSteps, 1e-30F});
    const RowVector steps = (perStep / scale).array().rint();
    rounded_.row(output) = (steps * scale).cwiseProduct(inverseStep_);
    scales_[output] = scale;
    offsets_[output] = 0;
    Line* panel = &packed_[output / kScorerPanel * pairs];
    for (Eigen::Index dimension = 0; dimension < steps.size(); ++dimension) {
      const auto half = static_cast<std::uint16_t>(static_cast<int>(steps[dimension]));
      panel[dimension / 2].pairs[output % kScorerPanel] |= half << (dimension % 2 * 16);
    }
  }
}

void Scorer::scan(const MatrixView& rows, const BlockVisitor& visit) const {
  const std::size_t dimensions = rounded_.cols();
  const ScorerTables tables{dimensions,
                            (dimensions + 1) / 2,
                            static_cast<std::size_t>(scales_.size()),
                            static_cast<float>(grid_.limit),
                            grid_.centre.data(),
                            inverseStep_.data(),
                            packed_.front().pairs,
                            scales_.data(),
                            offsets_.data()};
  std::vector<std::int16_t> rounded(kBlockRows * tables.pairs * 2);
  Matrix scores(kBlockRows, scales_.size());
  for (int first = 0; first < rows.rows(); first += kBlockRows) {
    const int count = std::min<int>(kBlockRows, rows.rows() - first);
    scoreRows(tables, rows.row(first).data(), rows.outerStride(), count, rounded.data(),
              scores.data());
    visit(first, scores.topRows(count));
  }
}

}  // namespace poolbench

#include "core/vocabulary/moments.h"

#include <limits>
#include <numeric>
#include <utility>

#include "core/compute/vector_ops.h"

namespace poolbench {

ByteRows ByteRows::of(const MatrixView& descriptors, const Range& range) {
  ByteRows rows{static_cast<int>(descriptors.cols()),
                std::vector<std::int8_t>(descriptors.size() + kMaxLanes)};
  const RowVector inverseStep = step(range).cwiseInverse();
  for (Eigen::Index row = 0; row < descriptors.rows(); ++row) {
    roundRow(descriptors.row(row).data(), range.centre.data(), inverseStep.data(), rows.length,
             &rows.bytes[row * rows.length]);
  }
  return rows;
}

Matrix ByteRows::unitsOf(const MatrixView& words, const Range& range) {
  return (words.rowwise() - range.centre).array().rowwise() / step(range).array();
}

int ByteRows::count() const { return length == 0 ? 0 : (bytes.size() - kMaxLanes) / length; }

ContributionsByWord ContributionsByWord::from(const WordWeights& weights, int words) {
  ContributionsByWord turned{std::vector<std::uint32_t>(words + 1),
                             std::vector<Contribution>(weights.entries.size())};
  for (const WordWeight& entry : weights.entries) ++turned.starts[entry.word + 1];
  std::partial_sum(turned.starts.begin(), turned.starts.end(), turned.starts.begin());
  // One flat loop: a loop for each descriptor would mispredict its end every time.
  std::vector<std::uint32_t> descriptorsStarting(weights.entries.size() + 1);
  for (const std::uint32_t start : weights.starts) ++descriptorsStarting[start];
  std::vector<std::uint32_t> next = turned.starts;
  std::uint32_t begun = 0;
  for (std::size_t at = 0; at < weights.entries.size(); ++at) {
    begun += descriptorsStarting[at];
    const auto [word, steps] = weights.entries[at];
    turned.entries[next[word]++] = {begun - 1, static_cast<std::uint32_t>(steps)};
  }
  return turned;
}

void sumMoments(const ByteRows& rows, const ContributionsByWord& contributions,
                const Partition& partition,
                const std::function<void(int word, int group, const Moments&)>& visit) {
  constexpr int kMostSteps = std::numeric_limits<std::int32_t>::max() / (127 * 127) - kWeightSteps;
  const std::size_t padded = roundUp(rows.length, kMaxLanes);
  const int groups = std::ssize(partition.cellsOfGroup);
  Rows<std::int32_t> cellMoments = Rows<std::int32_t>::Zero(partition.cells, 2 * padded);
  std::vector<int> cellSteps(partition.cells);
  std::vector<int> lastOfCell(partition.cells);
  std::vector<int> before;
  std::vector<int> usedCells(partition.cells + 1);
  Matrix moments = Matrix::Zero(groups, 2 * padded);
  std::vector<std::int64_t> groupSteps(groups);

  for (int word = 0; word < contributions.words(); ++word) {
    // As many contributions at a time as 32 bits can sum.
    for (std::span left = contributions.of(word); !left.empty();) {
      std::ranges::fill(cellSteps, 0);
      std::ranges::fill(lastOfCell, -1);
      before.resize(std::max(before.size(), left.size()));
      int taken = 0;
      for (int steps = 0; taken < std::ssize(left) && steps <= kMostSteps; ++taken) {
        const Contribution contribution = left[taken];
        const std::int8_t* row = rows.row(contribution.descriptor);
        __builtin_prefetch(row);
        __builtin_prefetch(row + rows.length - 1);
        const int cell = partition.cellOf[contribution.descriptor];
        steps += contribution.steps;
        cellSteps[cell] += contribution.steps;
        before[taken] = std::exchange(lastOfCell[cell], taken);
      }
      for (int cell = 0; cell < partition.cells; ++cell) {
        if (lastOfCell[cell] < 0) continue;
        sumChain({left.data(), before.data(), lastOfCell[cell]}, rows.bytes.data(), rows.length,
                 padded, cellMoments.row(cell).data());
      }
      left = left.subspan(taken);
      for (int group = 0; group < groups; ++group) {
        std::size_t used = 0;
        for (const int cell : partition.cellsOfGroup[group]) {
          usedCells[used] = cell;
          used += cellSteps[cell] != 0 ? 1 : 0;
          groupSteps[group] += cellSteps[cell];
        }
        if (used == 0) continue;
        addCells(cellMoments.data(), {usedCells.data(), used}, 2 * padded,
                 moments.row(group).data());
      }
    }
    for (int group = 0; group < groups; ++group) {
      if (groupSteps[group] == 0) continue;
      const float mass = static_cast<float>(std::exchange(groupSteps[group], 0)) / kWeightSteps;
      visit(word, group, {mass, &moments(group, 0), &moments(group, padded)});
      moments.row(group).setZero();
    }
  }
}

}  // namespace poolbench

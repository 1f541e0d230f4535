#include "core/compute/vector_ops.h"
#include "core/pooling/operators.h"

namespace poolbench {
namespace {

/// Splits the descriptors into cells, each of which lies wholly inside or outside every bin.
Partition partitionOf(std::span<const Members> bins, int descriptors) {
  Partition partition{std::vector<int>(descriptors), 1, std::vector<std::vector<int>>(bins.size())};
  std::vector<int> sizes{descriptors};
  std::vector<std::vector<int>> binsOfCell(1);
  for (int bin = 0; bin < std::ssize(bins); ++bin) {
    std::vector<int> inside(sizes.size());
    for (const DescriptorSpan& span : bins[bin]) {
      for (int at = span.first; at < span.end; ++at) ++inside[partition.cellOf[at]];
    }
    std::vector<int> movedTo(sizes.size());
    for (int cell = 0; cell < std::ssize(inside); ++cell) {
      if (inside[cell] == 0) continue;
      movedTo[cell] = cell;
      if (inside[cell] < sizes[cell]) {
        movedTo[cell] = sizes.size();
        sizes[cell] -= inside[cell];
        sizes.push_back(inside[cell]);
        binsOfCell.push_back(std::vector(binsOfCell[cell]));
      }
      binsOfCell[movedTo[cell]].push_back(bin);
    }
    for (const DescriptorSpan& span : bins[bin]) {
      for (int at = span.first; at < span.end; ++at)
        partition.cellOf[at] = movedTo[partition.cellOf[at]];
    }
  }
  partition.cells = sizes.size();
  for (int cell = 0; cell < partition.cells; ++cell) {
    for (const int bin : binsOfCell[cell]) partition.cellsOfGroup[bin].push_back(cell);
  }
  return partition;
}

/// Word by word, which for generalized max pooling is its authors' block-diagonal approximation.
void poolEachResidual(const Residuals& residuals, const Codes& codes, const Partition& partition,
                      const PoolingOptions& options, Matrix& pooled) {
  const ContributionsByWord& byWord = codes.byWord;
  const std::size_t length = residuals.partLength();
  std::vector<std::vector<int>> binsOfCell(partition.cells);
  for (int bin = 0; bin < pooled.rows(); ++bin) {
    for (const int cell : partition.cellsOfGroup[bin]) binsOfCell[cell].push_back(bin);
  }
  std::vector<float> scratch(2 * codes.descriptors.length);
  std::vector<float> parts;
  std::vector<std::vector<const float*>> rows(pooled.rows());
  std::vector<std::vector<float>> targets(pooled.rows());
  for (int word = 0; word < byWord.words(); ++word) {
    parts.resize(byWord.of(word).size() * length);
    float* part = parts.data();
    float mass = 0;
    for (const Contribution contribution : byWord.of(word)) {
      const float weight = static_cast<float>(contribution.steps) / kWeightSteps;
      residuals.writeOne(word, codes.descriptors.row(contribution.descriptor), weight,
                         scratch.data(), part);
      for (const int bin : binsOfCell[partition.cellOf[contribution.descriptor]]) {
        rows[bin].push_back(part);
        targets[bin].push_back(weight);
      }
      part += length;
      mass += weight;
    }
    if (parts.empty()) continue;
    const float meanSquaredNorm = dot(parts.data(), parts.data(), parts.size()) / mass;
    for (int bin = 0; bin < pooled.rows(); ++bin) {
      poolRows(rows[bin], targets[bin], meanSquaredNorm, options,
               rowOf(pooled, bin).subspan(word * length, length));
      rows[bin].clear();
      targets[bin].clear();
    }
  }
}

}  // namespace

void poolResiduals(const Residuals& residuals, const Codes& codes, std::span<const Members> bins,
                   const PoolingOptions& options, Matrix& pooled) {
  using enum PoolingOptions::Operator;
  const Partition partition = partitionOf(bins, codes.descriptors.count());
  if (options.op != Sum && options.op != Mean) {
    return poolEachResidual(residuals, codes, partition, options, pooled);
  }
  sumMoments(codes.descriptors, codes.byWord, partition,
             [&](int word, int bin, const Moments& moments) {
               residuals.writeSum(word, moments, &pooled(bin, word * residuals.partLength()));
             });
}

}  // namespace poolbench

#include "core/vocabulary/shortlist.h"

#include <limits>

#include "core/vocabulary/ranking.h"

namespace poolbench {
namespace {

constexpr Eigen::Index kFewestWords = 384;
/// What the subspace may leave out of a word, as a share of the squared distance to the next word.
constexpr float kMostLeftOut = 0.15F;

/// The mean squared distance from a word to the next, over some of the words.
float wordSpacing(const Matrix& words) {
  constexpr Eigen::Index kProbes = 64;
  const Matrix probes = words(Eigen::seqN(0, kProbes, words.rows() / kProbes), Eigen::all);
  Matrix distances = words.rowwise().squaredNorm().transpose().replicate(kProbes, 1);
  addProduct(distances, Matrix(-2 * probes), words, Transposed::Second);
  for (Eigen::Index probe = 0; probe < kProbes; ++probe) {
    distances(probe, probe * (words.rows() / kProbes)) = std::numeric_limits<float>::max();
  }
  return (distances.rowwise().minCoeff() + probes.rowwise().squaredNorm()).mean();
}

/// Descriptors scatter further than words do.
InputGrid gridAround(const Matrix& projected) {
  return InputGrid::covering(
      {RowVector::Zero(projected.cols()),
       RowVector::Constant(projected.cols(), 2 * projected.cwiseAbs().maxCoeff())});
}

}  // namespace

std::optional<Shortlist> Shortlist::ifWorthwhile(const MatrixView& words) {
  if (words.rows() < kFewestWords || words.cols() > 512) return std::nullopt;
  Pca subspace = fitPca(words, words.cols(), Job{.threads = 1});
  subspace.range.reach *= 4;
  const Matrix centred = words.rowwise() - subspace.mean;
  Matrix projected = Matrix::Zero(words.rows(), words.cols());
  addProduct(projected, centred, subspace.basis, Transposed::Second);
  const RowVector variances = projected.colwise().squaredNorm() / words.rows();
  const float allowed = kMostLeftOut * wordSpacing(centred);
  Eigen::Index kept = 8;
  while (kept < words.cols() && variances.tail(words.cols() - kept).sum() >= allowed) kept += 4;
  // Projecting, and then ranking the list, cost about as much as this many more words.
  const Eigen::Index overhead = kept + 96;
  if (kept * words.rows() + overhead * words.cols() > words.size() * 0.85) return std::nullopt;
  subspace.basis.conservativeResize(kept, Eigen::NoChange);
  return Shortlist(words, subspace, projected.leftCols(kept));
}

Shortlist::Shortlist(const MatrixView& words, const Pca& subspace, const Matrix& projected)
    : words_(words), projector_(subspace), scorer_(projected, gridAround(projected)) {
  scorer_.setOffsets(scorer_.roundedWeights().rowwise().squaredNorm().transpose() / -2);
}

Rows<int> Shortlist::nearest(const MatrixView& descriptors, int count) const {
  Matrix projected(descriptors.rows(), scorer_.roundedWeights().cols());
  projector_.project(descriptors, projected);
  Rows<int> nearest(descriptors.rows(), count);
  scorer_.scan(projected, [&](int first, const MatrixView& scores) {
    const ExactRows exact{descriptors.row(first).data(),
                          static_cast<std::size_t>(descriptors.outerStride()), words_.data(),
                          static_cast<std::size_t>(words_.cols())};
    highestScores(scores.data(), scores.rows(), scores.cols(), count, nearest.row(first).data(),
                  &exact);
  });
  return nearest;
}

}  // namespace poolbench

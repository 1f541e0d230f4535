#include "core/descriptors/pca.h"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "core/compute/parallel.h"

namespace poolbench {
namespace {

/// Sums a fixed number of shares in a fixed order, so that the threads do not matter.
Eigen::MatrixXd scatterAround(const MatrixView& sample, const RowVector& mean, const Job& job) {
  constexpr Eigen::Index kShares = 16;
  constexpr Eigen::Index kBlock = 1024;
  std::vector<Matrix> shares(kShares, Matrix::Zero(sample.cols(), sample.cols()));
  parallelFor(job, kShares, [&](std::size_t share) {
    for (Eigen::Index first = share * kBlock; first < sample.rows(); first += kShares * kBlock) {
      const Matrix centred =
          sample.middleRows(first, std::min(kBlock, sample.rows() - first)).rowwise() - mean;
      addProduct(shares[share], centred, centred, Transposed::First);
    }
  });
  Eigen::MatrixXd scatter = Eigen::MatrixXd::Zero(sample.cols(), sample.cols());
  for (const Matrix& share : shares) scatter += share.cast<double>();
  return scatter;
}

}  // namespace

Pca fitPca(const MatrixView& sample, int dimensions, const Job& job) {
  Eigen::RowVectorXd sum = Eigen::RowVectorXd::Zero(sample.cols());
  for (const auto row : sample.rowwise()) sum += row.cast<double>();
  Pca pca{Range::of(sample), (sum / sample.rows()).cast<float>(),
          Matrix(std::min<Eigen::Index>(dimensions, sample.cols()), sample.cols())};
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(scatterAround(sample, pca.mean, job));
  for (Eigen::Index component = 0; component < pca.basis.rows(); ++component) {
    const auto axis = solver.eigenvectors().col(sample.cols() - 1 - component);
    // Either sign is an eigenvector; choosing one keeps rounding from flipping it.
    const float sign = axis.maxCoeff() >= -axis.minCoeff() ? 1 : -1;
    pca.basis.row(component) = sign * axis.cast<float>().transpose();
  }
  return pca;
}

Projector::Projector(const Pca& pca) : scorer_(pca.basis, InputGrid::covering(pca.range)) {
  const RowVector shift = pca.range.centre - pca.mean;
  scorer_.setOffsets(shift.lazyProduct(scorer_.roundedWeights().transpose()));
}

void Projector::project(const MatrixView& descriptors, Eigen::Ref<Matrix> projected) const {
  const Eigen::Index kept = scorer_.roundedWeights().rows();
  scorer_.scan(descriptors, [&](int first, const MatrixView& scores) {
    projected.block(first, 0, scores.rows(), kept) = scores.leftCols(kept);
  });
}

}  // namespace poolbench

#include "core/pooling/pooling.h"

#include "core/compute/vector_ops.h"
#include "core/pooling/operators.h"

namespace poolbench {
namespace {

void poolUnencoded(const Matrix& values, std::span<const Members> bins,
                   const PoolingOptions& options, Matrix& pooled) {
  const float meanSquaredNorm = dot(values.data(), values.data(), values.size()) / values.rows();
  for (int bin = 0; bin < pooled.rows(); ++bin) {
    std::vector<const float*> rows;
    for (const DescriptorSpan& span : bins[bin]) {
      for (int row = span.first; row < span.end; ++row) rows.push_back(values.row(row).data());
    }
    poolRows(rows, std::vector<float>(rows.size(), 1), meanSquaredNorm, options,
             rowOf(pooled, bin));
  }
}

void normalizeEachWord(std::span<float> pooled, std::size_t partLength) {
  for (float* part = pooled.data(); part < pooled.data() + pooled.size(); part += partLength) {
    const float norm = std::sqrt(dot(part, part, partLength));
    scale(part, norm > 0 ? 1 / norm : 0, part, partLength);
  }
}

}  // namespace

Matrix poolBins(const Encoder& encoder, const Codes& codes, std::span<const Members> bins,
                const PoolingOptions& options) {
  using enum PoolingOptions::Operator;
  Matrix pooled = Matrix::Zero(std::ssize(bins), encoder.codeLength());
  if (encoder.residuals()) {
    poolResiduals(*encoder.residuals(), codes, bins, options, pooled);
  } else if (encoder.method() == Encoding::None) {
    poolUnencoded(codes.unencoded, bins, options, pooled);
  } else {
    for (int bin = 0; bin < pooled.rows(); ++bin) {
      poolWeights(codes.weights, bins[bin], options, encoder.method() == Encoding::Sparse,
                  rowOf(pooled, bin));
    }
  }
  for (int bin = 0; bin < pooled.rows(); ++bin) {
    if (options.op == Mean) pooled.row(bin) /= std::max(memberCount(bins[bin]), 1);
    signedPower(rowOf(pooled, bin), options.power);
    if (options.perWord && encoder.residuals())
      normalizeEachWord(rowOf(pooled, bin), encoder.residuals()->partLength());
  }
  return pooled;
}

}  // namespace poolbench

#include "core/encoding/encoder.h"

#include "core/encoding/llc.h"

namespace poolbench {

Encoder::Encoder(Vocabulary vocabulary, const EncodingOptions& options)
    : vocabulary_(std::move(vocabulary)), options_(options), reducer_(vocabulary_.reduction) {
  const Vocabulary& fitted = vocabulary_;
  if (codesResiduals(method())) residuals_.emplace(fitted, method());
  if (method() == Encoding::Fisher) {
    posteriors_.emplace(Mixture{fitted.words, fitted.variances, fitted.priors}, fitted.range);
  } else if (method() == Encoding::Sparse) {
    lasso_.emplace(fitted.words, options.lambda);
  } else if (method() != Encoding::None) {
    const float width = options.softness * std::sqrt(fitted.distortion);
    codebook_.emplace(fitted.words, fitted.range,
                      method() == Encoding::Soft ? std::max(width, 1e-6F) : 1);
  }
}

int Encoder::codeLength() const {
  if (method() == Encoding::None) return vocabulary_.range.centre.size();
  return vocabulary_.words.rows() * (residuals_ ? residuals_->partLength() : 1);
}

WordWeights Encoder::weigh(const MatrixView& reduced, const ByteRows& rounded) const {
  if (posteriors_) return posteriors_->of(rounded);
  if (lasso_) return lasso_->of(reduced);
  if (method() == Encoding::Soft) return codebook_->softWeights(reduced);
  if (method() != Encoding::Llc) return codebook_->hardWeights(reduced);
  const Rows<int> nearest = codebook_->nearest(reduced, options_.neighbours);
  return llcWeights({reduced.data(), static_cast<std::size_t>(reduced.outerStride()),
                     static_cast<std::size_t>(reduced.rows()), vocabulary_.words.data(),
                     static_cast<std::size_t>(reduced.cols()), nearest.data(),
                     static_cast<int>(nearest.cols())});
}

Codes Encoder::encode(const Descriptors& descriptors) const {
  Matrix storage;
  const MatrixView reduced = reducer_.apply(descriptors, storage);
  Codes codes{descriptors.grids};
  if (method() == Encoding::None) {
    codes.unencoded = reduced;
    return codes;
  }
  if (!residuals_) {
    codes.weights = weigh(reduced, {});
    return codes;
  }
  codes.descriptors = ByteRows::of(reduced, vocabulary_.range);
  codes.byWord = ContributionsByWord::from(weigh(reduced, codes.descriptors), residuals_->words());
  return codes;
}

}  // namespace poolbench

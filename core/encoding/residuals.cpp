#include "core/encoding/residuals.h"

namespace poolbench {

Residuals::Residuals(const Vocabulary& vocabulary, Encoding encoding)
    : means_(ByteRows::unitsOf(vocabulary.words, vocabulary.range)),
      firstScales_(ByteRows::step(vocabulary.range).replicate(means_.rows(), 1)) {
  if (encoding != Encoding::Fisher) return;
  precisions_ = firstScales_.cwiseAbs2().cwiseQuotient(vocabulary.variances);
  firstScales_ = (precisions_.array().colwise() / vocabulary.priors.transpose().array()).sqrt();
  secondScales_ = (2 * vocabulary.priors).cwiseSqrt().cwiseInverse();
}

ResidualWord Residuals::constantsOf(int word) const {
  const bool secondOrder = precisions_.size() > 0;
  return {static_cast<std::size_t>(means_.cols()), means_.row(word).data(),
          firstScales_.row(word).data(), secondOrder ? precisions_.row(word).data() : nullptr,
          secondOrder ? secondScales_[word] : 0};
}

void Residuals::writeSum(int word, const Moments& moments, float* part) const {
  writeResiduals(constantsOf(word), moments.mass, moments.first, moments.second,
                 1.0F / kWeightSteps, part);
}

void Residuals::writeOne(int word, const std::int8_t* descriptor, float weight, float* scratch,
                         float* part) const {
  expandRow(descriptor, means_.cols(), scratch);
  writeResiduals(constantsOf(word), weight, scratch, scratch + means_.cols(), weight, part);
}

}  // namespace poolbench

#include "core/vocabulary/codebook.h"

#include "core/vocabulary/ranking.h"

namespace poolbench {

// -|x - w|² / 2 is x·w - |w|² / 2, but for a term that all words share.
Codebook::Codebook(const MatrixView& words, const Range& range, float width)
    : scorer_(Matrix((words.rowwise() - range.centre) / (width * width)),
              InputGrid::covering(range)),
      shortlist_(Shortlist::ifWorthwhile(words)) {
  scorer_.setOffsets((scorer_.roundedWeights() * width).rowwise().squaredNorm().transpose() / -2);
}

Rows<int> Codebook::nearest(const MatrixView& descriptors, int count) const {
  if (shortlist_ && count <= Shortlist::kMostNeighbours)
    return shortlist_->nearest(descriptors, count);
  Rows<int> words(descriptors.rows(),
                  std::min<Eigen::Index>(count, scorer_.roundedWeights().rows()));
  scorer_.scan(descriptors, [&](int first, const MatrixView& scores) {
    highestScores(scores.data(), scores.rows(), scores.cols(), words.cols(),
                  words.row(first).data());
  });
  return words;
}

WordWeights Codebook::hardWeights(const MatrixView& descriptors) const {
  const Rows<int> words = nearest(descriptors, 1);
  WordWeights weights;
  for (Eigen::Index descriptor = 0; descriptor < words.rows(); ++descriptor) {
    weights.add(words(descriptor, 0), 1);
    weights.endDescriptor();
  }
  return weights;
}

WordWeights Codebook::softWeights(const MatrixView& descriptors) const {
  WordWeights weights;
  scorer_.scan(descriptors, [&](int /*first*/, const MatrixView& scores) {
    appendSoftmax(scores.data(), scores.rows(), scores.cols(), weights);
  });
  return weights;
}

}  // namespace poolbench

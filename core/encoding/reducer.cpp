#include "core/encoding/reducer.h"

namespace poolbench {

Reducer::Reducer(const Reduction& reduction) : appendsPosition_(reduction.appendsPosition) {
  if (!reduction.pca) return;
  projector_.emplace(*reduction.pca);
  kept_ = reduction.pca->basis.rows();
}

MatrixView Reducer::apply(const MatrixView& descriptors, const MatrixView& positions,
                          Matrix& storage) const {
  if (!projector_ && !appendsPosition_) return descriptors;
  storage.resize(descriptors.rows(),
                 (projector_ ? kept_ : descriptors.cols()) + (appendsPosition_ ? 2 : 0));
  if (projector_) {
    projector_->project(descriptors, storage);
  } else {
    storage.leftCols(descriptors.cols()) = descriptors;
  }
  if (appendsPosition_) storage.rightCols(2) = positions;
  return storage;
}

MatrixView Reducer::apply(const Descriptors& descriptors, Matrix& storage) const {
  return apply(descriptors.values, appendsPosition_ ? patchPositions(descriptors.grids) : Matrix(),
               storage);
}

}  // namespace poolbench

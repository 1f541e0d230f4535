#pragma once

#include <optional>

#include "core/descriptors/descriptors.h"
#include "core/encoding/vocabulary.h"

namespace poolbench {

/// Applies a Reduction.
class Reducer {
 public:
  explicit Reducer(const Reduction& reduction);

  /// The result lives in `storage`, unless the descriptors stay as they are.
  MatrixView apply(const MatrixView& descriptors, const MatrixView& positions,
                   Matrix& storage) const;
  MatrixView apply(const Descriptors& descriptors, Matrix& storage) const;

 private:
  std::optional<Projector> projector_;
  Eigen::Index kept_ = 0;
  bool appendsPosition_;
};

}  // namespace poolbench

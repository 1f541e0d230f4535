#pragma once

#include "core/compute/job.h"
#include "core/learning/vector_source.h"

namespace poolbench {

/// The unit vector towards the mean of the training vectors, each with its bias feature appended.
struct CommonDirection {
  float biasSquare = 1;  ///< Of that feature. See svm.h.
  RowVector weights;     ///< The direction as a classifier has it: its weights, and its bias.
  float bias = 0;
  RowVector along;    ///< Each vector's length along the direction.
  RowVector squares;  ///< Each vector's squared length, the bias feature included.

  CommonDirection(const VectorSource& vectors, std::size_t count, const Job& job);
};

}  // namespace poolbench

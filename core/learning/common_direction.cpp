#include "core/learning/common_direction.h"

#include "core/compute/parallel.h"
#include "core/compute/vector_ops.h"

namespace poolbench {

CommonDirection::CommonDirection(const VectorSource& vectors, std::size_t count, const Job& job)
    : weights(RowVector::Zero(vectors.length)), along(count), squares(count) {
  // A rough mean will do: it changes the solver's path, and not its end.
  const std::size_t taken = std::min<std::size_t>(count, 256);
  for (std::size_t at = 0; at < taken; ++at)
    addScaled(weights.data(), 1.0F / taken, vectors.stretchesOf(at * count / taken));
  parallelRanges(job, count, 64, [&](std::size_t begin, std::size_t end) {
    std::vector<float> vector(vectors.length);
    for (std::size_t row = begin; row < end; ++row) {
      vectors.read(row, 0, vector);
      squares[row] = dot(vector.data(), vector.data(), vector.size());
      along[row] = dot(vector.data(), weights.data(), vector.size());
    }
  });
  if (const double mean = squares.cast<double>().mean(); mean > 0) biasSquare = mean;
  const float length = std::sqrt(dot(weights.data(), weights.data(), weights.size()) + biasSquare);
  weights /= length;
  bias = biasSquare / length;
  along = along.array() / length + bias;
  squares.array() += biasSquare;
}

}  // namespace poolbench

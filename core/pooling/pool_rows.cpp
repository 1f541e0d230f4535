#include "core/compute/vector_ops.h"
#include "core/pooling/generalized_max.h"
#include "core/pooling/operators.h"

namespace poolbench {

void takeRoots(std::span<float> sums, float p, float largest) {
  signedPower(sums, 1 / p);
  scale(sums.data(), largest, sums.data(), sums.size());
}

void poolRows(std::span<const float* const> rows, std::span<const float> targets,
              float meanSquaredNorm, const PoolingOptions& options, std::span<float> pooled) {
  using enum PoolingOptions::Operator;
  if (rows.empty()) return;
  const std::size_t length = pooled.size();
  if (options.op == Lp) {
    float largest = 1e-30F;
    for (const float* row : rows) largest = std::max(largest, largestMagnitude({row, length}));
    for (const float* row : rows) addPowers(pooled.data(), 1 / largest, row, options.p, length);
    return takeRoots(pooled, options.p, largest);
  }
  if (options.op == Max) std::copy_n(rows[0], length, pooled.begin());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (options.op == Max) {
      keepLargest(pooled.data(), rows[row], length);

    } else {
      addScaled(pooled.data(), targets[row], rows[row], length);
    }
  }
  if (options.op != GeneralizedMax) return;
  std::vector<float> similarities(rows.size());
  std::vector<float> products(length);
  const auto addProducts = [&](const float* vector, float* sum) {
    for (std::size_t row = 0; row < rows.size(); ++row)
      similarities[row] = dot(rows[row], vector, length);
    combineRows(rows.data(), similarities.data(), rows.size(), length, products.data());
    addScaled(sum, 1, products.data(), length);
  };
  equalizeSimilarities(addProducts, options.ridge * meanSquaredNorm, pooled);
}

}  // namespace poolbench

#include "core/pooling/generalized_max.h"

#include <algorithm>
#include <vector>

#include "core/compute/vector_ops.h"

namespace poolbench {

void equalizeSimilarities(const AddCodeProducts& addProducts, float ridge,
                          std::span<float> pooled) {
  constexpr int kMostSteps = 200;
  const std::size_t length = pooled.size();
  std::vector<float> residual(pooled.begin(), pooled.end());
  std::vector<float> direction = residual;
  std::vector<float> image(length);
  std::ranges::fill(pooled, 0);
  float left = dot(residual.data(), residual.data(), length);
  const float enough = 1e-6F * left;
  for (int step = 0; step < kMostSteps && left > enough; ++step) {
    scale(image.data(), ridge, direction.data(), length);
    addProducts(direction.data(), image.data());
    const float stride = left / dot(direction.data(), image.data(), length);
    addScaled(pooled.data(), stride, direction.data(), length);
    addScaled(residual.data(), -stride, image.data(), length);
    const float before = left;
    left = dot(residual.data(), residual.data(), length);
    const float* parts[] = {residual.data(), direction.data()};
    const float shares[] = {1, left / before};
    combineRows(parts, shares, 2, length, direction.data());
  }
}

}  // namespace poolbench

#pragma once

#include <functional>
#include <span>

namespace poolbench {

/// Adds Cᵀ C `vector` to `sum`, where the rows of C are a bin's codes.
using AddCodeProducts = std::function<void(const float* vector, float* sum)>;

/// Murray and Perronnin's pooling: the vector that is about equally similar to every code. Turns
/// `pooled`, the sum of the codes, into (Cᵀ C + ridge I)⁻¹ `pooled` by conjugate gradients.
void equalizeSimilarities(const AddCodeProducts& addProducts, float ridge, std::span<float> pooled);

}  // namespace poolbench

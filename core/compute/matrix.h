#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>

namespace poolbench {

/// One row a descriptor, word or image.
template <class T>
using Rows = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Matrix = Rows<float>;
using MatrixView = Eigen::Ref<const Matrix>;
using RowVector = Eigen::RowVectorXf;

inline std::span<float> rowOf(Matrix& matrix, Eigen::Index row) {
  return {matrix.data() + row * matrix.cols(), static_cast<std::size_t>(matrix.cols())};
}

inline std::span<const float> rowOf(const Matrix& matrix, Eigen::Index row) {
  return {matrix.data() + row * matrix.cols(), static_cast<std::size_t>(matrix.cols())};
}

enum class Transposed { Neither, First, Second };

/// `sum += first * second`, with oneDNN on the calling thread.
void addProduct(Eigen::Ref<Matrix> sum, const MatrixView& first, const MatrixView& second,
                Transposed transposed);

/// Every dot product of a row of `first` with a row of `second`, exactly. Both hold values up to
/// 127, so that CPUs without VNNI do not saturate.
void multiplyBytes(Eigen::Ref<Rows<std::int32_t>> products,
                   const Eigen::Ref<const Rows<std::uint8_t>>& first,
                   const Eigen::Ref<const Rows<std::uint8_t>>& second);

/// Whether the CPU has AVX2 and nothing better for products of bytes.
bool isPlainAvx2();

}  // namespace poolbench

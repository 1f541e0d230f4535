#pragma once

#include "core/learning/additive_kernels.h"
#include "core/learning/kernel_matrix.h"
#include "core/learning/vector_source.h"
#include "core/learning/vector_store.h"

namespace poolbench {

/// Adds the kernel of each row of `first` with each row of `second`.
void addKernel(Eigen::Ref<Matrix> sums, KernelType type, const MatrixView& first,
               const MatrixView& second);

/// Turns `kernel` into that of these vectors. Throws InputError if a histogram kernel meets a
/// negative value.
void fillKernel(KernelMatrix& kernel, KernelType type, const VectorSource& vectors, const Job& job);

/// Turns `gram` into the Gram matrix of a segment of rounded vectors, `length` bytes long, where
/// `scales` is the value of a step in each.
void fillGramOfBytes(KernelMatrix& gram, const VectorStore& store, int segment, std::size_t length,
                     const RowVector& scales, const Job& job);

}  // namespace poolbench

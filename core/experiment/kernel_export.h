#pragma once

#include <functional>
#include <span>

#include "core/experiment/evaluation.h"

namespace poolbench {

/// Hands `sink` the kernel of each of the split's training, validation and test images, in that
/// order, with each of its training images. Throws InputError if the settings search for a layout.
void visitKernelRows(const Experiment& experiment, int split, const Cache& cache, const Job& job,
                     const std::function<void(int sample, std::span<const float> row)>& sink);
/// What that would need, given what the cache holds.
Estimate estimateKernel(const Experiment& experiment, int split, const Cache& cache,
                        const Job& job);

}  // namespace poolbench

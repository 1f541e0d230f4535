#pragma once

#include <cstdint>
#include <vector>

#include "core/compute/job.h"
#include "core/compute/scorer.h"

namespace poolbench {

/// `count` different rows of the sample, which has at least that many.
Matrix drawWords(const MatrixView& sample, int count, std::uint64_t seed);

std::vector<int> nearestWords(const MatrixView& sample, const MatrixView& words, const Range& range,
                              const Job& job);

/// Lloyd's iterations from the given words. A word that is left empty splits the fullest one.
Matrix refineWords(const MatrixView& sample, const Range& range, Matrix words, int iterations,
                   const Job& job);

/// The mean squared distance from a descriptor to its nearest word.
float distortion(const MatrixView& sample, const MatrixView& words, const Range& range,
                 const Job& job);

}  // namespace poolbench

#pragma once

#include "core/pooling/pooling.h"

// Each kind of code under each operator. They fill zeroed rows; a mean stays a sum for poolBins
// to finish.
namespace poolbench {

/// Hard, soft, sparse and LLC codes.
void poolWeights(const WordWeights& weights, const Members& members, const PoolingOptions& options,
                 bool byMagnitude, std::span<float> pooled);

/// VLAD and Fisher codes.
void poolResiduals(const Residuals& residuals, const Codes& codes, std::span<const Members> bins,
                   const PoolingOptions& options, Matrix& pooled);

/// Finishes lp pooling. The powers were taken of shares of `largest`, so that none overflows.
void takeRoots(std::span<float> sums, float p, float largest);

/// Pools codes that are plain rows. Generalized max pooling aims row i's product with the result at
/// `targets[i]`.
void poolRows(std::span<const float* const> rows, std::span<const float> targets,
              float meanSquaredNorm, const PoolingOptions& options, std::span<float> pooled);

}  // namespace poolbench

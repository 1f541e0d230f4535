#pragma once

#include "core/experiment/training/kernel_source.h"

namespace poolbench {

/// Chooses bins and their weights from the candidates, for each split by folds of its own training
/// images. Gives each split's best layout of one bin, of two, and so on within the budget.
std::vector<std::vector<Layout>> growLayouts(KernelSource& source, const Settings& settings,
                                             std::span<const Split> splits, const Job& job);

}  // namespace poolbench

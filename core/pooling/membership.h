#pragma once

#include <span>
#include <vector>

#include "core/descriptors/patch_grid.h"
#include "core/pooling/layout.h"

namespace poolbench {

/// The descriptors from `first` up to, but without, `end`.
struct DescriptorSpan {
  int first = 0;
  int end = 0;

  auto operator<=>(const DescriptorSpan&) const = default;
};

/// One bin's descriptors, ascending and without repeats.
using Members = std::vector<DescriptorSpan>;

/// Equation 6: the descriptors whose centres lie in any of the regions.
Members membersOf(const std::vector<PatchGrid>& grids, std::span<const Region> regions);

int memberCount(const Members& members);

}  // namespace poolbench

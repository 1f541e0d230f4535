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

/// Equation 6: the descriptors whose centres lie in any of the regions. In a flipped view a region
/// stays where it is, unless it `followsPicture`.
Members membersOf(const std::vector<PatchGrid>& grids, std::span<const Region> regions,
                  bool followsPicture = false);

/// The same for a bin. A part's bin follows its part.
Members membersOf(const std::vector<PatchGrid>& grids, const BinShape& shape,
                  const PartPositions& parts);

int memberCount(const Members& members);

}  // namespace poolbench

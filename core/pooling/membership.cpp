#include "core/pooling/membership.h"

#include <algorithm>

namespace poolbench {
namespace {

DescriptorSpan stepsInside(const PatchGrid& grid, int steps, int pixels, const Interval& interval) {
  DescriptorSpan inside;
  while (inside.first < steps && !interval.contains(grid.centre(inside.first), 2 * pixels))
    ++inside.first;
  inside.end = inside.first;
  while (inside.end < steps && interval.contains(grid.centre(inside.end), 2 * pixels)) ++inside.end;
  return inside;
}

Region regionInView(Region region, int view) {
  const auto flipped = [](const Interval& axis) {
    return Interval{axis.whole - axis.high, axis.whole - axis.low, axis.whole};
  };
  if ((view & 4) != 0) std::swap(region.x, region.y);
  return {(view & 1) != 0 ? flipped(region.x) : region.x,
          (view & 2) != 0 ? flipped(region.y) : region.y};
}

}  // namespace

Members membersOf(const std::vector<PatchGrid>& grids, std::span<const Region> regions,
                  bool followsPicture) {
  Members rows;
  for (const Region& upright : regions) {
    int offset = 0;
    for (const PatchGrid& grid : grids) {
      const Region region = regionInView(upright, followsPicture ? grid.view : 0);
      const DescriptorSpan across = stepsInside(grid, grid.columns, grid.picture.width(), region.x);
      const DescriptorSpan down = stepsInside(grid, grid.rows, grid.picture.height(), region.y);
      for (int row = down.first; row < down.end && across.first < across.end; ++row) {
        const int start = offset + row * grid.columns;
        rows.push_back({start + across.first, start + across.end});
      }
      offset += grid.count();
    }
  }
  if (regions.size() > 1) std::ranges::sort(rows);
  Members merged;
  for (const DescriptorSpan& span : rows) {
    if (merged.empty() || merged.back().end < span.first) merged.push_back(span);
    merged.back().end = std::max(merged.back().end, span.end);
  }
  return merged;
}

Members membersOf(const std::vector<PatchGrid>& grids, const BinShape& shape,
                  const PartPositions& parts) {
  return membersOf(grids, shape.regions(parts), !shape.parts.empty());
}

int memberCount(const Members& members) {
  int count = 0;
  for (const DescriptorSpan& span : members) count += span.end - span.first;
  return count;
}

}  // namespace poolbench

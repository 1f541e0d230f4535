#include "core/descriptors/patch_grid.h"

#include <algorithm>

namespace poolbench {

PatchGrid PatchGrid::dense(QSize picture, int window, int stride) {
  const int span = 3 * (window / 4);
  const auto patches = [&](int pixels) {
    return pixels > span ? (pixels - 1 - span) / stride + 1 : 0;
  };
  return {picture, window, stride, patches(picture.width()), patches(picture.height()), span + 1};
}

int patchCount(const std::vector<PatchGrid>& grids) {
  int total = 0;
  for (const PatchGrid& grid : grids) total += grid.count();
  return total;
}

QRectF patchRect(const std::vector<PatchGrid>& grids, int index) {
  auto grid = grids.begin();
  for (; index >= grid->count(); ++grid) index -= grid->count();
  const double width = grid->picture.width();
  const double height = grid->picture.height();
  QRectF rect((grid->centre(index % grid->columns) - grid->window) / (2 * width),
              (grid->centre(index / grid->columns) - grid->window) / (2 * height),
              grid->window / width, grid->window / height);
  if ((grid->view & 1) != 0) rect.moveLeft(1 - rect.right());
  if ((grid->view & 2) != 0) rect.moveTop(1 - rect.bottom());
  return (grid->view & 4) != 0 ? QRectF(rect.y(), rect.x(), rect.height(), rect.width()) : rect;
}

CellAxis::CellAxis(const PatchGrid& grid, int patches) {
  for (int patch = 0; patch < patches; ++patch) {
    for (int cell = 0; cell < 4; ++cell) slotOf.push_back(patch * grid.stride + cell * grid.cell());
  }
  pixels = slotOf;
  std::ranges::sort(pixels);
  pixels.erase(std::unique(pixels.begin(), pixels.end()), pixels.end());
  for (int& slot : slotOf) slot = std::ranges::lower_bound(pixels, slot) - pixels.begin();
}

}  // namespace poolbench

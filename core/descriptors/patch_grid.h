#pragma once

#include <QRectF>
#include <QSize>
#include <vector>

namespace poolbench {

/// In one image. A Contribution numbers them in 21 bits.
inline constexpr int kMaxPatches = 2'000'000;

/// Where descriptors lie: `columns` x `rows` patches, row by row. Centres count half pixels, so
/// that they are integers.
struct PatchGrid {
  QSize picture;
  int window = 0;
  int stride = 0;
  int columns = 0;
  int rows = 0;
  int firstCentre = 0;
  int view = 0;  ///< The picture was flipped across if bit 0 is set, down if bit 1, and transposed
                 ///< if bit 2.

  /// VLFeat's geometry: 4 x 4 cells of `window / 4` pixels, the first centred on pixel 0.
  static PatchGrid dense(QSize picture, int window, int stride);
  /// One patch a cell of a feature map.
  static PatchGrid ofMap(QSize cells) { return {cells, 1, 1, cells.width(), cells.height(), 1}; }

  int count() const { return columns * rows; }
  int cell() const { return window / 4; }
  int centre(int step) const { return firstCentre + 2 * stride * step; }
};

int patchCount(const std::vector<PatchGrid>& grids);

/// The window of descriptor `index`, counting through all the grids, in fractions of the picture.
QRectF patchRect(const std::vector<PatchGrid>& grids, int index);

/// The pixels along one axis on which some patch centres a cell. Neighbouring patches share cells.
struct CellAxis {
  std::vector<int> pixels;
  std::vector<int> slotOf;  ///< For cell c of patch p, at 4 p + c: its place in `pixels`.

  CellAxis(const PatchGrid& grid, int patches);
};

}  // namespace poolbench

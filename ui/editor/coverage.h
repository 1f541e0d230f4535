#pragma once

#include "ui/editor/overlay_painter.h"

namespace poolbench {

/// A piece of the picture, in fractions of it, that no edge of a bin crosses.
struct CoverageCell {
  QRectF rect;
  int bins = 0;
};

/// Tiles the picture with cells, and counts the visible bins that hold each.
std::vector<CoverageCell> coverageCells(const Overlay& overlay);

/// The visible bins that hold a point, which is in fractions of the picture.
std::vector<int> binsAt(const Overlay& overlay, QPointF point);

/// Around all of a bin's regions; null for a hidden part.
QRectF boundsOf(const Bin& bin, const PartPositions& parts);

/// From fractions of the picture to the `frame` that it is drawn in, and back.
QPointF intoFrame(const QRectF& frame, QPointF fraction);
QRectF intoFrame(const QRectF& frame, const QRectF& fraction);
QPointF fractionOf(const QRectF& frame, QPointF point);

}  // namespace poolbench

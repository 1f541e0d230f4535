#pragma once

#include <QPalette>
#include <vector>

#include "core/pooling/layout.h"

class QPainter;

namespace poolbench {

/// The grips of one layer on the canvas: where they are, and what dragging them makes of it.
class Handles {
 public:
  enum class Kind {
    Size,     ///< At the far corner of a grid's first bin.
    Columns,  ///< On a rail above the picture.
    Rows,     ///< On a rail to its left.
    Corner,   ///< Of a rectangle.
    Body,     ///< Inside a rectangle.
  };

  struct Handle {
    Kind kind;
    QRectF area;
    QPointF anchor{};  ///< For a corner, the opposite one, in fractions of the picture.
  };

  /// The room that the rails need around the picture.
  static constexpr int kMargin = 30;

  /// The rails stay within `viewport` when the picture's `frame` is zoomed beyond it.
  Handles(Layer layer, const QRectF& frame, const QRectF& viewport);

  const std::vector<Handle>& all() const { return handles_; }
  std::optional<Handle> at(QPointF point) const;
  /// With `tiled`, a grid's count and size change together, so that it keeps tiling the picture.
  Layer dragged(const Handle& handle, QPointF from, QPointF to, bool tiled) const;
  void paint(QPainter& painter, const QColor& colour, const QPalette& palette) const;

  /// Between two points in fractions of the picture, kept inside it and snapped to hundredths.
  static QRectF rectangleBetween(QPointF first, QPointF second);

 private:
  QPointF onColumnRail(int count) const;
  QPointF onRowRail(int count) const;

  Layer layer_;
  QRectF frame_;
  QRectF rails_;
  std::vector<Handle> handles_;
};

}  // namespace poolbench

#pragma once

#include <QRectF>

namespace poolbench {

/// Where a zoomed and panned picture lies within the room that it is given.
class PictureViewport {
 public:
  void setGeometry(const QRectF& room, QSizeF picture);
  QRectF frame() const;

  /// The place under `fixedPoint` stays there.
  void zoomBy(double factor, QPointF fixedPoint);
  void panBy(QPointF distance);
  void fit();

 private:
  QRectF room_;
  QSizeF fitted_;
  double zoom_ = 1;
  QPointF offset_;
};

}  // namespace poolbench

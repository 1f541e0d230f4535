#include "ui/editor/picture_viewport.h"

#include <algorithm>

namespace poolbench {

void PictureViewport::setGeometry(const QRectF& room, QSizeF picture) {
  room_ = room;
  fitted_ = picture.scaled(room.size(), Qt::KeepAspectRatio);
  panBy({});
}

QRectF PictureViewport::frame() const {
  QRectF frame({}, fitted_ * zoom_);
  frame.moveCenter(room_.center() + offset_);
  return frame;
}

void PictureViewport::zoomBy(double factor, QPointF fixedPoint) {
  constexpr double kMaxZoom = 16;
  const double zoom = std::clamp(zoom_ * factor, 1.0, kMaxZoom);
  const QPointF shift = (frame().center() - fixedPoint) * (zoom / zoom_ - 1);
  zoom_ = zoom;
  panBy(shift);
}

void PictureViewport::panBy(QPointF distance) {
  const QSizeF slack = ((fitted_ * zoom_ - room_.size()) / 2).expandedTo({0, 0});
  offset_ = {std::clamp(offset_.x() + distance.x(), -slack.width(), slack.width()),
             std::clamp(offset_.y() + distance.y(), -slack.height(), slack.height())};
}

void PictureViewport::fit() {
  zoom_ = 1;
  offset_ = {};
}

}  // namespace poolbench

#include "ui/models/framed_picture.h"

#include <QPainter>

#include "ui/common/figure.h"
#include "ui/common/theme.h"

namespace poolbench {

FramedPicture::FramedPicture(const QString& accessibleName, QWidget* parent) : QWidget(parent) {
  setAccessibleName(accessibleName);
  setMinimumSize(120, 120);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FramedPicture::setPicture(const QImage& picture, std::vector<Frame> frames) {
  picture_ = picture;
  frames_ = std::move(frames);
  update();
}

void FramedPicture::save(const QString& path) const {
  const QSize size = picture_.size().scaled(360, 360, Qt::KeepAspectRatio).expandedTo({1, 1});
  saveFigure(path, size, [&](QPainter& painter) { paint(painter, QRectF({}, size)); });
}

void FramedPicture::paintEvent(QPaintEvent*) {
  if (picture_.isNull()) return;
  QRectF area({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
  area.moveLeft(std::floor((width() - area.width()) / 2));
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  paint(painter, area);
}

void FramedPicture::paint(QPainter& painter, const QRectF& area) const {
  painter.drawImage(area, picture_);
  const QTransform toArea(area.width(), 0, 0, area.height(), area.left(), area.top());
  // Each frame lies a little inside the one before, so that shared edges show both.
  double inset = 1.5;
  std::vector<QRectF> boxes;
  for (const Frame& frame : frames_) {
    QList<QRectF> rects;
    for (const QRectF& rect : frame.rects) {
      const QRectF box = toArea.mapRect(rect);
      const double margin = std::min(inset, std::min(box.width(), box.height()) / 8);
      rects.append(box.adjusted(margin, margin, -margin, -margin));
    }
    boxes.push_back(rects.value(0));
    painter.setPen(QPen(QColor(0, 0, 0, 130), 3.5));
    painter.drawRects(rects);
    painter.setPen(QPen(frame.colour, 2, frame.dashed ? Qt::DashLine : Qt::SolidLine));
    painter.drawRects(rects);
    inset += 2.5;
  }

  std::vector<QRectF> taken;
  for (std::size_t index = 0; index < frames_.size(); ++index) {
    const Frame& frame = frames_[index];
    if (frame.label.isEmpty() || frame.rects.empty()) continue;
    QRectF tag(boxes[index].topLeft(), painter.fontMetrics().size(0, frame.label) + QSize(8, 2));
    while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(tag); })) {
      tag.translate(0, 2);
    }
    taken.push_back(tag);
    painter.fillRect(tag, frame.colour);
    painter.setPen(inkOn(frame.colour));
    painter.drawText(tag, Qt::AlignCenter, frame.label);
  }
}

}  // namespace poolbench

#include "ui/editor/handles.h"

#include <QPainter>
#include <algorithm>

#include "ui/common/theme.h"
#include "ui/editor/coverage.h"

namespace poolbench {
namespace {

constexpr int kRailSteps = 10;
constexpr double kRailOffset = 15;
constexpr double kKnobSide = 22;
constexpr double kGripSide = 12;
constexpr double kSnapSteps = 100;

QRectF squareAround(QPointF centre, double side) {
  return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

double snapped(double fraction) {
  return std::round(std::clamp(fraction, 0.0, 1.0) * kSnapSteps) / kSnapSteps;
}

int gridSide(double count) { return qRound(std::clamp<double>(count, 1, kMaxGridSide)); }

/// The number of bins across whose size is nearest to `fraction`.
int divisorNear(double fraction) {
  const int fewer = gridSide(std::floor(1 / std::max(fraction, 1e-3)));
  return fraction < (1.0 / fewer + 1.0 / (fewer + 1)) / 2 ? gridSide(fewer + 1) : fewer;
}

}  // namespace

Handles::Handles(Layer layer, const QRectF& frame, const QRectF& viewport)
    : layer_(std::move(layer)),
      frame_(frame),
      rails_(frame & viewport.adjusted(kMargin, kMargin, 0, 0)) {
  if (layer_.kind == Layer::Kind::Grid) {
    const QPointF corner(1.0 / layer_.across, 1.0 / layer_.down);
    handles_ = {{Kind::Size, squareAround(intoFrame(frame, corner), kGripSide)},
                {Kind::Columns, squareAround(onColumnRail(layer_.columns), kKnobSide)},
                {Kind::Rows, squareAround(onRowRail(layer_.rows), kKnobSide)}};
  } else if (layer_.kind == Layer::Kind::Rectangle) {
    const QRectF& rect = layer_.rectangle;
    for (const QPointF corner :
         {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
      handles_.push_back({Kind::Corner, squareAround(intoFrame(frame, corner), kGripSide),
                          2 * rect.center() - corner});
    }
    handles_.push_back({Kind::Body, intoFrame(frame, rect)});
  }
}

QPointF Handles::onColumnRail(int count) const {
  return {rails_.left() + rails_.width() * std::min(count, kRailSteps) / kRailSteps,
          rails_.top() - kRailOffset};
}

QPointF Handles::onRowRail(int count) const {
  return {rails_.left() - kRailOffset,
          rails_.top() + rails_.height() * std::min(count, kRailSteps) / kRailSteps};
}

std::optional<Handles::Handle> Handles::at(QPointF point) const {
  for (const Handle& handle : handles_) {
    if (handle.area.adjusted(-4, -4, 4, 4).contains(point)) return handle;
  }
  return {};
}

QRectF Handles::rectangleBetween(QPointF first, QPointF second) {
  const auto snap = [](QPointF point) { return QPointF(snapped(point.x()), snapped(point.y())); };
  return QRectF(snap(first), snap(second)).normalized();
}

Layer Handles::dragged(const Handle& handle, QPointF from, QPointF to, bool tiled) const {
  Layer layer = layer_;
  const QPointF target = fractionOf(frame_, handle.area.center() + to - from);
  const QPointF moved = to - from;
  switch (handle.kind) {
    case Kind::Size:
      layer.across = divisorNear(target.x());
      layer.down = divisorNear(target.y());
      // Several bins as wide as the picture would be the same bin.
      if (tiled || layer.across == 1) layer.columns = layer.across;
      if (tiled || layer.down == 1) layer.rows = layer.down;
      break;
    case Kind::Columns:
      layer.columns = gridSide(layer.columns + moved.x() * kRailSteps / rails_.width());
      if (tiled || layer.across == 1) layer.across = layer.columns;
      break;
    case Kind::Rows:
      layer.rows = gridSide(layer.rows + moved.y() * kRailSteps / rails_.height());
      if (tiled || layer.down == 1) layer.down = layer.rows;
      break;
    case Kind::Corner:
      layer.rectangle = rectangleBetween(handle.anchor, target);
      break;
    case Kind::Body: {
      const QSizeF size = layer.rectangle.size();
      const auto edge = [](double centre, double extent) {
        return std::min(snapped(centre - extent / 2), 1 - extent);
      };
      layer.rectangle.moveTo(edge(target.x(), size.width()), edge(target.y(), size.height()));
      break;
    }
  }
  return layer;
}

void Handles::paint(QPainter& painter, const QColor& colour, const QPalette& palette) const {
  if (layer_.kind == Layer::Kind::Grid) {
    for (const auto rail : {&Handles::onColumnRail, &Handles::onRowRail}) {
      painter.setPen(QPen(palette.color(QPalette::Mid), 2));
      painter.drawLine((this->*rail)(1), (this->*rail)(kRailSteps));
      painter.setPen(Qt::NoPen);
      painter.setBrush(mutedColour(palette));
      for (int step = 1; step <= kRailSteps; ++step) painter.drawEllipse((this->*rail)(step), 2, 2);
    }
  }
  for (const Handle& handle : handles_) {
    painter.setPen(QPen(QColor(0, 0, 0, 170), 1.2));
    if (handle.kind == Kind::Size || handle.kind == Kind::Corner) {
      painter.setBrush(Qt::white);
      painter.drawRoundedRect(handle.area, 2, 2);
    } else if (handle.kind != Kind::Body) {
      painter.setBrush(colour);
      painter.drawEllipse(handle.area);
      painter.setPen(inkOn(colour));
      painter.drawText(
          handle.area, Qt::AlignCenter,
          QString::number(handle.kind == Kind::Columns ? layer_.columns : layer_.rows));
    }
  }
}

}  // namespace poolbench

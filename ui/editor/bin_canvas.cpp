#include "ui/editor/bin_canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/common/theme.h"
#include "ui/editor/coverage.h"

namespace poolbench {
namespace {

constexpr double kPartRadius = 5;

Qt::CursorShape cursorFor(Handles::Kind kind) {
  switch (kind) {
    case Handles::Kind::Columns:
      return Qt::SizeHorCursor;
    case Handles::Kind::Rows:
      return Qt::SizeVerCursor;
    case Handles::Kind::Body:
      return Qt::SizeAllCursor;
    default:
      return Qt::SizeFDiagCursor;
  }
}

/// Of the bins under a point, the selected layer's come first, then the one centred nearest.
int binMeant(const Overlay& overlay, QPointF point) {
  const std::vector<int> under = binsAt(overlay, point);
  if (under.empty()) return -1;
  return std::ranges::min(under, {}, [&](int index) {
    const Bin& bin = overlay.bins[index];
    return std::pair(bin.layer != overlay.emphasizedLayer,
                     QLineF(boundsOf(bin, overlay.parts).center(), point).length());
  });
}

}  // namespace

BinCanvas::BinCanvas(Session& session, LayoutDocument& document, ImageBins& bins)
    : session_(session), document_(document), bins_(bins) {
  setObjectName("canvas");
  setAccessibleName(tr("Bins on the image"));
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(280, 180);
  connect(&bins, &ImageBins::changed, this, &BinCanvas::follow);
}

void BinCanvas::follow() {
  constexpr int kEdge = 14;
  const Overlay& overlay = bins_.overlay();
  viewport_.setGeometry(rect().adjusted(Handles::kMargin, Handles::kMargin, -kEdge, -kEdge),
                        overlay.picture.size());
  card_ = overlay.emphasizedBin < 0 ? hint_ : bins_.describe(overlay.emphasizedBin);
  setAccessibleDescription(card_.join('\n'));
  update();
}

Handles BinCanvas::handles() const { return {document_.selectedLayer(), frame(), rect()}; }

bool BinCanvas::editable() const {
  const Overlay& overlay = bins_.overlay();
  return !overlay.picture.isNull() && !bins_.previewing() && !drawing_ &&
         !overlay.hiddenLayers.contains(document_.selected());
}

void BinCanvas::zoomBy(double factor) {
  viewport_.zoomBy(factor, rect().center());
  update();
}

void BinCanvas::fit() {
  viewport_.fit();
  update();
}

void BinCanvas::setDrawing(bool drawing) {
  if (std::exchange(drawing_, drawing) == drawing) return;
  setCursor(drawing ? Qt::CrossCursor : Qt::ArrowCursor);
  if (drawing) setFocus();
  emit drawingChanged(drawing);
  update();
}

void BinCanvas::resizeEvent(QResizeEvent*) { follow(); }

// Scaling and dimming the picture are the large fills that QPainter shares among threads and waits
// for, so an edit of the bins must not repeat them.
const QPixmap& BinCanvas::backdrop() {
  const QImage& picture = bins_.overlay().picture;
  const BackdropKey key{picture.cacheKey(), frame(), size() * devicePixelRatio(),
                        palette().base().color()};
  if (std::exchange(backdropKey_, key) != key) {
    backdrop_ = QPixmap(key.pixels);
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    backdrop_.fill(key.ground);
    QPainter painter(&backdrop_);
    paintBackdrop(painter, key.frame, picture);
  }
  return backdrop_;
}

void BinCanvas::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().base());
  if (bins_.overlay().picture.isNull()) {
    painter.setPen(mutedColour(palette()));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, bins_.pictureProblem());
  } else {
    painter.drawPixmap(0, 0, backdrop());
    paintBins(painter, frame(), bins_.overlay());
    painter.setRenderHint(QPainter::Antialiasing);
    paintParts(painter);
    if (editable()) handles().paint(painter, layerColour(document_.selected()), palette());
    paintCard(painter);
  }
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void BinCanvas::paintParts(QPainter& painter) const {
  const PartPositions& parts = bins_.overlay().parts;
  painter.setPen(QPen(Qt::black, 1.2));
  for (int part = 0; part < std::ssize(parts); ++part) {
    const std::optional<QPointF>& position = parts[part];
    if (!position) continue;
    const bool member = std::ranges::count(document_.selectedLayer().parts, part) > 0;
    const double radius = member ? 1.4 * kPartRadius : kPartRadius;
    painter.setBrush(member ? layerColour(document_.selected()) : QColor(Qt::white));
    painter.drawEllipse(intoFrame(frame(), *position), radius, radius);
  }
}

// In the lower corner that is further from the bin, so that it hides little of it.
void BinCanvas::paintCard(QPainter& painter) const {
  if (card_.isEmpty()) return;
  const Overlay& overlay = bins_.overlay();
  const QString text = card_.join('\n');
  QRectF card({}, QSizeF(fontMetrics().size(0, text)) + QSizeF(20, 14));
  card.moveBottomRight(rect().bottomRight() - QPointF(8, 8));
  if (overlay.emphasizedBin >= 0 &&
      boundsOf(overlay.bins[overlay.emphasizedBin], overlay.parts).center().x() > 0.51) {
    card.moveLeft(8);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(20, 22, 26, 225));
  painter.drawRoundedRect(card, 6, 6);
  painter.setPen(Qt::white);
  painter.drawText(card.adjusted(10, 7, 0, 0), Qt::AlignLeft, text);
}

BinCanvas::Drag BinCanvas::dragFrom(QPointF from, Qt::MouseButton button) {
  const int gesture = session_.newGesture();
  if (button == Qt::LeftButton && drawing_) {
    return [this, gesture, corner = fractionOf(frame(), from), added = false](
               QPointF to, Qt::KeyboardModifiers) mutable {
      const Layer layer{.kind = Layer::Kind::Rectangle,
                        .rectangle = Handles::rectangleBetween(corner, fractionOf(frame(), to))};
      if (layer.rectangle.isEmpty()) return;
      if (added) return document_.replaceSelected(layer, gesture);
      const std::size_t before = document_.layout().layers.size();
      document_.addLayer(layer, gesture);
      added = document_.layout().layers.size() > before;
    };
  }
  std::optional<Handles::Handle> handle;
  if (button == Qt::LeftButton && editable()) handle = handles().at(from);
  if (handle) {
    return [this, gesture, from, start = handles(), grip = *handle](QPointF to,
                                                                    Qt::KeyboardModifiers keys) {
      const Layer layer = start.dragged(grip, from, to, keys.testFlag(Qt::ShiftModifier));
      if (layer.kind == Layer::Kind::Rectangle && layer.rectangle.isEmpty()) return;
      document_.replaceSelected(layer, gesture);
    };
  }
  return [this, last = from](QPointF to, Qt::KeyboardModifiers) mutable {
    viewport_.panBy(to - std::exchange(last, to));
    update();
  };
}

void BinCanvas::mousePressEvent(QMouseEvent* event) {
  if (bins_.overlay().picture.isNull()) return;
  pressed_ = event->position();
  moved_ = false;
  drag_ = dragFrom(pressed_, event->button());
}

void BinCanvas::mouseMoveEvent(QMouseEvent* event) {
  if (!drag_) return hover(event->position());
  moved_ |= (event->position() - pressed_).manhattanLength() >= 4;
  if (!moved_) return;
  bins_.emphasize(-1);
  drag_(event->position(), event->modifiers());
}

void BinCanvas::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(drag_, {})) return;
  if (moved_) setDrawing(false);
  if (!moved_ && !drawing_ && event->button() == Qt::LeftButton) click(event->position());
  hover(event->position());
}

// Clicking again in one place goes through the layers that lie there.
void BinCanvas::click(QPointF point) {
  if (bins_.previewing()) return;
  if (const int part = partAt(point); part >= 0) return document_.togglePart(part);
  const Overlay& overlay = bins_.overlay();
  const std::vector<int> under = binsAt(overlay, fractionOf(frame(), point));
  if (under.empty()) return;
  const auto later = std::ranges::find_if(
      under, [&](int bin) { return overlay.bins[bin].layer > document_.selected(); });
  document_.select(overlay.bins[later == under.end() ? under.front() : *later].layer);
}

int BinCanvas::partAt(QPointF point) const {
  const PartPositions& parts = bins_.overlay().parts;
  int nearest = -1;
  double reach = 2 * kPartRadius;
  for (int part = 0; part < std::ssize(parts); ++part) {
    const std::optional<QPointF>& position = parts[part];
    const double distance =
        position ? QLineF(intoFrame(frame(), *position), point).length() : reach;
    if (distance < reach) std::tie(nearest, reach) = std::pair(part, distance);
  }
  return nearest;
}

QString BinCanvas::hintFor(Handles::Kind kind) const {
  switch (kind) {
    case Handles::Kind::Size:
      return tr("Drag to change the bins' size.\nWith Shift, their number follows.");
    case Handles::Kind::Columns:
    case Handles::Kind::Rows:
      return tr("Drag to change the number of bins.\nWith Shift, their size follows.");
    default:
      return tr("Drag to resize the rectangle.");
  }
}

void BinCanvas::hover(QPointF point) {
  if (bins_.overlay().picture.isNull()) return;
  std::optional<Handles::Handle> handle;
  if (editable()) handle = handles().at(point);
  const int part = partAt(point);
  hint_.clear();
  if (drawing_) {
    hint_ = {tr("Drag over the image to draw a bin. Esc cancels.")};
  } else if (handle && handle->kind != Handles::Kind::Body) {
    hint_ = {hintFor(handle->kind)};
  } else if (part >= 0) {
    hint_ = {bins_.partName(part), tr("Click to add it to a group of parts, or to take it out.")};
  }
  if (!drawing_) {
    setCursor(handle      ? cursorFor(handle->kind)
              : part >= 0 ? Qt::PointingHandCursor
                          : Qt::ArrowCursor);
  }
  bins_.emphasize(hint_.isEmpty() ? binMeant(bins_.overlay(), fractionOf(frame(), point)) : -1);
  follow();
}

void BinCanvas::leaveEvent(QEvent*) {
  hint_.clear();
  bins_.emphasize(-1);
  follow();
}

void BinCanvas::wheelEvent(QWheelEvent* event) {
  viewport_.zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
  update();
}

void BinCanvas::stepBin(int step) {
  const int count = static_cast<int>(bins_.overlay().bins.size());
  if (count == 0) return;
  const int current = bins_.overlay().emphasizedBin;
  bins_.emphasize(current < 0 ? 0 : (current + step + count) % count);
}

void BinCanvas::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const int across = (key == Qt::Key_Right) - (key == Qt::Key_Left);
  const int down = (key == Qt::Key_Down) - (key == Qt::Key_Up);
  if ((across != 0 || down != 0) && event->modifiers().testFlag(Qt::ShiftModifier)) {
    viewport_.panBy(QPointF(across, down) * -40);
    update();
  } else if (across != 0) {
    emit stepRequested(across);
  } else if (down != 0) {
    stepBin(down);
  } else if (key == Qt::Key_Delete) {
    document_.removeSelected();
  } else if (key == Qt::Key_Escape) {
    setDrawing(false);
    leaveEvent(event);
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace poolbench

#pragma once

#include <QWidget>

#include "ui/editor/handles.h"
#include "ui/editor/image_bins.h"
#include "ui/editor/picture_viewport.h"

namespace poolbench {

/// The picture with its bins, and the mouse and keys that edit them.
class BinCanvas : public QWidget {
  Q_OBJECT

 public:
  BinCanvas(Session& session, LayoutDocument& document, ImageBins& bins);

  /// Where the picture is drawn.
  QRectF frame() const { return viewport_.frame(); }
  Handles handles() const;

  void zoomBy(double factor);
  void fit();
  /// While it is on, the next drag draws a rectangle as a new layer.
  void setDrawing(bool drawing);

 signals:
  void drawingChanged(bool drawing);
  void stepRequested(int images);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  /// What a move of the pressed mouse does.
  using Drag = std::function<void(QPointF to, Qt::KeyboardModifiers)>;

  struct BackdropKey {
    qint64 picture = 0;
    QRectF frame;
    QSize pixels;
    QColor ground;

    bool operator==(const BackdropKey&) const = default;
  };

  void follow();
  bool editable() const;
  Drag dragFrom(QPointF from, Qt::MouseButton button);
  void click(QPointF point);
  void hover(QPointF point);
  void stepBin(int step);
  int partAt(QPointF point) const;
  QString hintFor(Handles::Kind kind) const;
  const QPixmap& backdrop();
  void paintParts(QPainter& painter) const;
  void paintCard(QPainter& painter) const;

  Session& session_;
  LayoutDocument& document_;
  ImageBins& bins_;
  PictureViewport viewport_;
  QPixmap backdrop_;
  BackdropKey backdropKey_;
  bool drawing_ = false;
  Drag drag_;
  QPointF pressed_;
  bool moved_ = false;
  QStringList hint_;
  QStringList card_;
};

}  // namespace poolbench

#pragma once

#include <QImage>
#include <QWidget>
#include <vector>

namespace poolbench {

struct Frame {
  std::vector<QRectF> rects;  ///< In fractions of the picture.
  QColor colour;
  QString label{};
  bool dashed = false;
};

/// A picture with some of its regions framed.
class FramedPicture : public QWidget {
  Q_OBJECT

 public:
  explicit FramedPicture(const QString& accessibleName, QWidget* parent = nullptr);

  void setPicture(const QImage& picture, std::vector<Frame> frames);
  const std::vector<Frame>& frames() const { return frames_; }
  /// As SVG, PDF or PNG; see `saveFigure`.
  void save(const QString& path) const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void paint(QPainter& painter, const QRectF& area) const;

  QImage picture_;
  std::vector<Frame> frames_;
};

}  // namespace poolbench

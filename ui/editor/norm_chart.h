#pragma once

#include <QWidget>

#include "ui/editor/image_bins.h"

namespace poolbench {

/// One bar a bin: its weight, or its norm before and after normalization.
class NormChart : public QWidget {
  Q_OBJECT

 public:
  explicit NormChart(ImageBins& bins);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  int panelCount() const { return bins_.display() == BinDisplay::Norms ? 2 : 1; }
  QRectF barArea(int panel) const;
  void paintPanel(QPainter& painter, int panel, const QString& title,
                  const std::vector<double>& values) const;

  ImageBins& bins_;
};

}  // namespace poolbench

#include "ui/editor/norm_chart.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {

NormChart::NormChart(ImageBins& bins) : bins_(bins) {
  setObjectName("normChart");
  setAccessibleName(tr("Each bin's weight or norm"));
  setMouseTracking(true);
  setFixedHeight(6 * fontMetrics().height());
  connect(&bins, &ImageBins::changed, this, [this] { update(); });
}

QRectF NormChart::barArea(int panel) const {
  const double panelWidth = static_cast<double>(width()) / panelCount();
  const int line = fontMetrics().height();
  return QRectF(panel * panelWidth, 0, panelWidth, height())
      .adjusted(3 * line, 1.7 * line, -12, -9);
}

void NormChart::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setPen(palette().color(QPalette::Mid));
  painter.setBrush(palette().base());
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  if (bins_.display() != BinDisplay::Norms) {
    paintPanel(painter, 0, tr("Each bin's weight"), bins_.weights());
  } else if (const BinNorms* norms = bins_.norms()) {
    paintPanel(painter, 0, tr("Norm before (shown on the image)"), norms->before);
    paintPanel(painter, 1, tr("Norm after normalization"), norms->after);
  } else {
    painter.setPen(mutedColour(palette()));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, bins_.normsStatus());
  }
}

void NormChart::paintPanel(QPainter& painter, int panel, const QString& title,
                           const std::vector<double>& values) const {
  if (values.empty()) return;
  const Overlay& overlay = bins_.overlay();
  const QRectF area = barArea(panel);
  const double most = std::ranges::max(values);
  const int line = fontMetrics().height();
  painter.setPen(palette().color(QPalette::Text));
  painter.drawText(QRectF(area.left(), 4, area.width(), line), Qt::AlignLeft, title);
  for (const auto& [y, value] : {std::pair(area.top(), most), std::pair(area.bottom(), 0.0)}) {
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    painter.setPen(mutedColour(palette()));
    painter.drawText(QRectF(area.left() - 4 * line - 5, y - line / 2.0, 4 * line, line),
                     Qt::AlignRight, figureText(value));
  }
  const double slot = area.width() / values.size();
  const double barWidth = std::clamp(0.75 * slot, 1.0, 36.0);
  for (int bin = 0; most > 0 && bin < std::ssize(values); ++bin) {
    const double barHeight = area.height() * values[bin] / most;
    const QRectF bar(area.left() + (bin + 0.5) * slot - barWidth / 2, area.bottom() - barHeight,
                     barWidth, barHeight);
    if (bin == overlay.emphasizedBin)
      painter.fillRect(bar.adjusted(-2, -2, 2, 0), palette().text());
    painter.fillRect(bar, layerColour(overlay.bins[bin].layer));
  }
}

void NormChart::mouseMoveEvent(QMouseEvent* event) {
  int bin = -1;
  for (int panel = 0; panel < panelCount(); ++panel) {
    const QRectF area = barArea(panel);
    const double along = (event->position().x() - area.left()) / area.width();
    if (along >= 0 && along < 1 && !bins_.weights().empty()) {
      bin = static_cast<int>(along * bins_.weights().size());
    }
  }
  bins_.emphasize(bin);
}

void NormChart::leaveEvent(QEvent*) { bins_.emphasize(-1); }

}  // namespace poolbench

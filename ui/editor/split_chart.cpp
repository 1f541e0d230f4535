#include "ui/editor/split_chart.h"

#include <QPainter>
#include <cmath>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {

SplitChart::SplitChart(const LiveScore& live) : live_(live) {
  setAccessibleName(tr("Difference from the baseline in each split"));
  setFixedWidth(150);
  connect(&live, &LiveScore::changed, this, &SplitChart::follow);
  follow();
}

void SplitChart::follow() {
  const std::map<int, double> differences = live_.differences();
  QStringList lines{accessibleName()};
  for (const auto& [split, accuracy] : live_.score().accuracies) {
    lines.append(tr("Split %1: %2").arg(split + 1).arg(accuracy, 0, 'f', 2));
    if (differences.contains(split))
      lines.last() += QString::asprintf(" (%+.2f)", differences.at(split));
  }
  setToolTip(plainToolTip(lines.mid(0, 31).join('\n')));
  setAccessibleDescription(lines.mid(1).join('\n'));
  update();
}

void SplitChart::paintEvent(QPaintEvent*) {
  const ValidationScore& score = live_.score();
  if (score.splitCount == 0) return;
  const std::map<int, double> differences = live_.differences();
  double reach = 1;
  for (const auto& [split, difference] : differences) {
    reach = std::max(reach, std::ceil(std::abs(difference)));
  }

  QPainter painter(this);
  const QRectF area = QRectF(rect()).adjusted(28, 4, 0, -4);
  const double zero = area.center().y();
  painter.setPen(mutedColour(palette()));
  painter.drawText(QRectF(0, 0, 25, height()), Qt::AlignRight | Qt::AlignTop,
                   QString("+%1").arg(reach));
  painter.drawText(QRectF(0, 0, 25, height()), Qt::AlignRight | Qt::AlignBottom,
                   QString("−%1").arg(reach));
  painter.setOpacity(live_.stale() ? 0.35 : 1);
  const double slot = area.width() / score.splitCount;
  const double barWidth = std::clamp(0.7 * slot, 1.0, 16.0);
  for (int split = 0; split < score.splitCount; ++split) {
    const double left = area.left() + (split + 0.5) * slot - barWidth / 2;
    painter.fillRect(QRectF(left, area.top(), barWidth, area.height()), palette().window());
    if (!score.accuracies.contains(split)) continue;
    const double difference = differences.contains(split) ? differences.at(split) : 0;
    const double rise = difference / reach * area.height() / 2;
    painter.fillRect(QRectF(left, zero, barWidth, -rise).normalized(),
                     difference > 0 ? betterColour(palette()) : worseColour(palette()));
    painter.fillRect(QRectF(left, zero - 1, barWidth, 2), mutedColour(palette()));
  }
}

}  // namespace poolbench

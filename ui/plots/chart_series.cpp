// Bars, points and lines.

#include <algorithm>
#include <set>

#include "core/report/table.h"
#include "ui/common/theme.h"
#include "ui/plots/chart_canvas.h"

namespace poolbench {
namespace {

constexpr std::size_t kMaxTicksAtData = 8;
/// What the narrowest chart has room for along its axis.
constexpr qsizetype kMaxTickLetters = 24;

QString tickText(double position) { return QString::number(position, 'g', 9); }

bool fitAsTicks(const std::set<double>& positions) {
  return positions.size() <= kMaxTicksAtData &&
         std::ranges::all_of(positions, [&](double position) {
           return tickText(position).size() * std::ssize(positions) <= kMaxTickLetters;
         });
}

QSharedPointer<QCPAxisTickerText> ticksAt(const std::set<double>& positions) {
  auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  for (const double position : positions) {
    ticker->addTick(position, tickText(position));
  }
  return ticker;
}

/// 1, 2 and 5 times each power of ten, or the powers alone over a long range.
std::set<double> logarithmicTicks(double low, double high) {
  std::set<double> ticks;
  for (int power = qFloor(std::log10(low)); power <= qCeil(std::log10(high)); ++power) {
    const double tick = std::pow(10.0, power);
    ticks.insert(tick);
    if (high < 300 * low) ticks.insert({2 * tick, 5 * tick});
  }
  return ticks;
}

}  // namespace

void ChartCanvas::drawRows() {
  const bool bars = chart_.kind == Chart::Kind::Bars;
  const int count = std::max<int>(1, std::ssize(chart_.series));
  styleAxis(xAxis, chart_.yLabel, true);
  styleAxis(yAxis, chart_.xLabel, false);
  if (chart_.zeroLine) xAxis->grid()->setZeroLinePen(QPen(mutedColour(colours_), 1));
  // Bands lead the eye from a row's name to its points.
  for (int row = 0; !bars && row < chart_.categories.size(); row += 2) {
    auto* band = new QCPItemRect(this);
    band->setLayer("background");
    band->setPen(Qt::NoPen);
    band->setBrush(colours_.alternateBase());
    for (QCPItemPosition* corner : band->positions())
      corner->setTypeX(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(0, row - 0.5);
    band->bottomRight->setCoords(1, row + 0.5);
  }
  nameTicks(yAxis, chart_.categories);
  yAxis->setTickLength(0, 0);
  rowHeight_ = bars ? count * lineHeight_ * 6 / 5 : std::max(lineHeight_ + 3, 8 * count + 4);

  const QCPRange range = valueRange();
  xAxis->setRange(bars ? 0 : range.lower, range.upper);
  if (bars) {
    QMargins margins = axisRect()->minimumMargins();
    margins.setRight(fontMetrics().horizontalAdvance(decimalText(range.upper)) + 8);
    axisRect()->setMinimumMargins(margins);
  }
  const double step = (bars ? 0.8 : 0.6) / count;
  const QColor ink = colours_.color(QPalette::Text);
  for (int index = 0; index < std::ssize(chart_.series); ++index) {
    Series series = chart_.series[index];
    for (ChartPoint& point : series.points) {
      point.x += (index - (count - 1) / 2.0) * step;
      addMark({point.y, point.x}, point);
    }
    if (!bars) {
      addErrorBars(series, addPoints(series, yAxis, xAxis), colourOf(series));
      continue;
    }
    auto* marks = new QCPBars(yAxis, xAxis);
    marks->setName(series.name);
    marks->setWidth(0.9 * step);
    marks->setPen(Qt::NoPen);
    marks->setBrush(series.colour < 8 ? colourOf(series) : colourOf(series).lighter(160));
    for (const ChartPoint& point : series.points) {
      marks->addData(point.x, point.y);
      auto* number = new QCPItemText(this);
      number->position->setCoords(point.y + point.error, point.x);
      number->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
      number->setPadding({5, 0, 0, 0});
      number->setText(decimalText(point.y));
      number->setFont(font());
      number->setColor(ink);
      number->setClipToAxisRect(false);
    }
    addErrorBars(series, marks, ink);
  }
}

void ChartCanvas::drawOverAxis() {
  const bool curves = chart_.kind == Chart::Kind::Curves;
  const bool lines = chart_.kind == Chart::Kind::Lines;
  styleAxis(xAxis, chart_.xLabel, !lines);
  styleAxis(yAxis, chart_.yLabel, true);
  std::set<double> positions;
  for (Series series : chart_.series) {
    std::ranges::stable_sort(series.points, {}, &ChartPoint::x);
    QCPGraph* graph = addPoints(series, xAxis, yAxis);
    if (lines) graph->setLineStyle(QCPGraph::lsLine);
    if (curves) {
      // Steps, since a straight line between two points would overstate the precision.
      graph->setLineStyle(QCPGraph::lsStepRight);
      graph->setScatterStyle({});
      continue;
    }
    addErrorBars(series, graph, colourOf(series));
    for (const ChartPoint& point : series.points) {
      positions.insert(point.x);
      addMark({point.x, point.y}, point);
    }
  }

  yAxis->setRange(curves ? QCPRange(0, 1.02) : valueRange());
  if (positions.empty()) {
    xAxis->setRange(0, 1.02);
    return;
  }
  if (!chart_.categories.isEmpty()) {
    const int widest = nameTicks(xAxis, chart_.categories);
    if (widest * chart_.categories.size() > 28 * lineHeight_) {
      xAxis->setTickLabelRotation(-35);
      axisRect()->setMinimumMargins({widest * 2 / 3, 15, 15, 15});
      extraHeight_ = widest * 3 / 5 + 6 * lineHeight_;
    }
    return;
  }
  const double low = *positions.begin();
  const double high = *positions.rbegin();
  if (chart_.logarithmicX) {
    const double room = std::max(1.1, std::pow(high / low, 0.05));
    xAxis->setScaleType(QCPAxis::stLogarithmic);
    xAxis->setRange(low / room, high * room);
    xAxis->setTicker(ticksAt(logarithmicTicks(low, high)));
  } else {
    const double room = high > low ? 0.05 * (high - low) : std::max(1.0, 0.05 * high);
    xAxis->setRange(low - room, high + room);
  }
  if (lines && fitAsTicks(positions)) xAxis->setTicker(ticksAt(positions));
}

}  // namespace poolbench

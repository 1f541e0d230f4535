#include "ui/plots/chart_canvas.h"

#include "core/report/table.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {
namespace {

constexpr int kNameLines = 20;  // The widest name, in line heights.
constexpr int kLegendRowLines = 34;
constexpr int kMarkReach = 24;

}  // namespace

ChartCanvas::ChartCanvas(const Chart& chart, const QPalette& colours, const QFont& font)
    : chart_(chart), colours_(colours), lineHeight_(QFontMetrics(font).height()) {
  setFont(font);
  setLocale(QLocale::c());
  setFocusPolicy(Qt::NoFocus);
  setBackground(colours.base());
  setAutoAddPlottableToLegend(false);
  switch (chart.kind) {
    case Chart::Kind::Bars:
    case Chart::Kind::Points:
      drawRows();
      break;
    case Chart::Kind::HeatMap:
      drawHeatMap();
      break;
    default:
      drawOverAxis();
  }
  addLegend();
}

int ChartCanvas::neededHeight() const {
  const int rows = rowHeight_ * static_cast<int>(chart_.categories.size());
  return std::max({rows + extraHeight_ + 5 * lineHeight_, legendHeight_, 10 * lineHeight_});
}

bool ChartCanvas::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QCustomPlot::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const auto distance = [&](const Mark& mark) {
    const QPointF pixel(xAxis->coordToPixel(mark.position.x()),
                        yAxis->coordToPixel(mark.position.y()));
    return QLineF(pixel, help->pos()).length();
  };
  const auto nearest = std::ranges::min_element(marks_, {}, distance);
  const bool near = nearest != marks_.end() && distance(*nearest) < kMarkReach;
  QToolTip::showText(help->globalPos(), near ? plainToolTip(nearest->text) : QString(), this);
  return true;
}

void ChartCanvas::addLegend() {
  int width = 0;
  legend->setFont(font());
  legend->setTextColor(colours_.color(QPalette::Text));
  for (QCPAbstractPlottable* marks : std::as_const(mPlottables)) {
    if (marks->name().isEmpty()) continue;
    marks->setName(
        fontMetrics().elidedText(marks->name(), Qt::ElideMiddle, kNameLines * lineHeight_));
    marks->addToLegend();
    width += fontMetrics().horizontalAdvance(marks->name()) + 3 * lineHeight_;
  }
  if (legend->itemCount() == 0) return;
  legend->setVisible(true);
  legend->setBorderPen(Qt::NoPen);
  legend->setBrush(Qt::NoBrush);
  // SVG does not clip, so there a line reaches past its icon.
  legend->setIconTextPadding(10);
  legend->setIconSize(3 * lineHeight_ / 2, lineHeight_);

  // Outside the axes, where it hides no data: above them if one row holds it.
  auto* holder = new QCPLayoutGrid;
  const bool above = width < kLegendRowLines * lineHeight_;
  if (above) {
    plotLayout()->insertRow(0);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setColumnSpacing(lineHeight_);
    legend->setMargins({0, lineHeight_ / 2, 0, 0});
  } else {
    legend->setRowSpacing(1);
    legend->setMargins({0, lineHeight_, lineHeight_ / 2, 0});
  }
  plotLayout()->addElement(0, above ? 0 : 1, holder);
  holder->setRowSpacing(0);
  holder->setColumnSpacing(0);
  holder->addElement(0, above ? 1 : 0, legend);
  holder->addElement(above ? 0 : 1, above ? 2 : 0, new QCPLayoutElement(this));
  if (above) holder->addElement(0, 0, new QCPLayoutElement(this));
  const QSize size = legend->minimumOuterSizeHint();
  legend->setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
  legend->setMaximumSize(size);
  holder->setMaximumSize(above ? QWIDGETSIZE_MAX : size.width(),
                         above ? size.height() : QWIDGETSIZE_MAX);
  plotLayout()->setRowSpacing(0);
  if (above) {
    extraHeight_ += size.height();
  } else {
    legendHeight_ = size.height();
  }
}

QColor ChartCanvas::colourOf(const Series& series) const {
  return seriesColour(series.colour, isDark(colours_));
}

QCPGraph* ChartCanvas::addPoints(const Series& series, QCPAxis* keys, QCPAxis* values) {
  // Shapes tell the series apart in grey print too, and once the colours repeat.
  static constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                     QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                     QCPScatterStyle::ssTriangleInverted};
  const QColor colour = colourOf(series);
  QCPGraph* graph = addGraph(keys, values);
  graph->setName(series.name);
  graph->setAdaptiveSampling(false);
  graph->setLineStyle(QCPGraph::lsNone);
  graph->setPen(QPen(colour, 1.6, series.reference ? Qt::DashLine : Qt::SolidLine));
  graph->setScatterStyle(QCPScatterStyle(shapes[series.colour % shapes.size()], QPen(colour, 1.3),
                                         series.reference ? colours_.base() : QBrush(colour),
                                         series.points.size() > 100 ? 4 : 7));
  QVector<QCPGraphData> points;
  for (const ChartPoint& point : series.points) points.append({point.x, point.y});
  graph->data()->set(points, true);
  return graph;
}

void ChartCanvas::addErrorBars(const Series& series, QCPAbstractPlottable* marks,
                               const QColor& colour) {
  QVector<double> errors;
  for (const ChartPoint& point : series.points) {
    errors.append(point.error > 0 ? point.error : qQNaN());
  }
  auto* bars = new QCPErrorBars(marks->keyAxis(), marks->valueAxis());
  bars->setDataPlottable(marks);
  bars->setData(errors);
  bars->setPen(QPen(colour, 1));
  bars->setWhiskerWidth(5);
  bars->setSymbolGap(chart_.kind == Chart::Kind::Bars ? 0 : 7);
}

void ChartCanvas::addMark(QPointF position, const ChartPoint& point) {
  const Cell value{QString::number(point.y, 'g', 4),
                   point.error > 0 ? decimalText(point.error) : ""};
  marks_.push_back({position, (point.label + '\n' + value.fullText()).trimmed()});
}

void ChartCanvas::styleAxis(QCPAxis* axis, const QString& label, bool grid) {
  const QColor line = colours_.color(QPalette::Mid);
  axis->setLabel(label);
  axis->setLabelFont(font());
  axis->setLabelColor(mutedColour(colours_));
  axis->setTickLabelFont(font());
  axis->setTickLabelColor(colours_.color(QPalette::Text));
  // Without the "b" of the default format, which would set a class named "1e5" as a power.
  axis->setNumberFormat("g");
  axis->setNumberPrecision(9);
  axis->setBasePen(QPen(line, 1));
  axis->setTickPen(QPen(line, 1));
  axis->setTickLength(0, 3);
  axis->setSubTicks(false);
  axis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
  axis->grid()->setVisible(grid);
  const int fade = isDark(colours_) ? 75 : 110;
  axis->grid()->setPen(QPen(line.lighter(fade), 1));
  axis->grid()->setZeroLinePen(Qt::NoPen);
}

int ChartCanvas::nameTicks(QCPAxis* axis, const QStringList& names) {
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  int widest = 0;
  for (qsizetype index = 0; index < names.size(); ++index) {
    const QString name =
        fontMetrics().elidedText(names[index], Qt::ElideMiddle, kNameLines * lineHeight_);
    ticker->addTick(static_cast<double>(index), name);
    widest = std::max(widest, fontMetrics().horizontalAdvance(name));
  }
  axis->setTicker(ticker);
  axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
  axis->setRangeReversed(axis->orientation() == Qt::Vertical);
  return widest;
}

QCPRange ChartCanvas::valueRange() const {
  std::vector<double> ends;
  if (chart_.zeroLine) ends.push_back(0);
  for (const Series& series : chart_.series) {
    for (const ChartPoint& point : series.points) {
      ends.insert(ends.end(), {point.y - point.error, point.y + point.error});
    }
  }
  if (ends.empty()) return {0, 100};
  const auto [low, high] = std::ranges::minmax(ends);
  const double room = high > low ? 0.06 * (high - low) : 1;
  // Percentages get room for their markers above 100, but not for a tick.
  const double ceiling = high <= 100 ? 100 + 0.06 * (100 - low + room) : high + room;
  return {low - room, std::min(high + room, ceiling)};
}

}  // namespace poolbench

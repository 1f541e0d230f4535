#include "core/report/table.h"
#include "ui/common/theme.h"
#include "ui/plots/chart_canvas.h"
#include "ui/plots/share_colour.h"

namespace poolbench {
namespace {

constexpr int kScaleSteps = 48;

/// Filled rectangles, because QCPColorMap would put a bitmap into SVG and PDF.
class Tiles : public QCPAbstractItem {
 public:
  explicit Tiles(QCPAxisRect* area) : QCPAbstractItem(area->parentPlot()), area_(area) {
    setClipAxisRect(area);
    setAntialiased(false);
  }

  /// The number is shown where it fits.
  void add(const QRectF& place, const QColor& colour, std::optional<double> number = {}) {
    tiles_.push_back({place, colour, number});
  }

  double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

 protected:
  void draw(QCPPainter* painter) override {
    const QCPAxis* across = area_->axis(QCPAxis::atBottom);
    const QCPAxis* down =
        area_->axis(area_ == mParentPlot->axisRect() ? QCPAxis::atLeft : QCPAxis::atRight);
    const auto pixel = [&](QPointF at) {
      return QPointF(qRound(across->coordToPixel(at.x())), qRound(down->coordToPixel(at.y())));
    };
    const QFontMetrics metrics(mParentPlot->font());
    painter->setFont(mParentPlot->font());
    for (const Tile& tile : tiles_) {
      const QRectF box =
          QRectF(pixel(tile.place.topLeft()), pixel(tile.place.bottomRight())).normalized();
      painter->fillRect(box, tile.colour);
      if (!tile.number || box.height() < metrics.height()) continue;
      const bool roomy = box.width() > metrics.horizontalAdvance("100.00");
      const QString text = decimalText(*tile.number, roomy ? 2 : 0);
      if (metrics.horizontalAdvance(text) > box.width()) continue;
      painter->setPen(inkOn(tile.colour));
      painter->drawText(box, Qt::AlignCenter, text);
    }
  }

 private:
  struct Tile {
    QRectF place;
    QColor colour;
    std::optional<double> number;
  };

  QCPAxisRect* area_;
  std::vector<Tile> tiles_;
};

}  // namespace

void ChartCanvas::drawHeatMap() {
  QStringList columns;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const Series& series : chart_.series) {
    columns.append(series.name);
    for (const ChartPoint& point : series.points) {
      low = std::min(low, point.y);
      high = std::max(high, point.y);
    }
  }
  const auto colourAt = [this](double level) {
    return chart_.shares ? shareColour(level, colours_.color(QPalette::Base), divergingColour(1))
                         : sequentialColour(level);
  };
  const QCPRange range = chart_.shares ? QCPRange(0, 100)
                         : high > low  ? QCPRange(low, high)
                         : high == low ? QCPRange(low - 1, low + 1)
                                       : QCPRange(0, 1);
  styleAxis(xAxis, {}, false);
  styleAxis(yAxis, chart_.xLabel, false);
  nameTicks(yAxis, chart_.categories);
  const int widest = nameTicks(xAxis, columns);
  rowHeight_ = lineHeight_ + 4;
  if (widest * columns.size() > 24 * lineHeight_) {
    xAxis->setTickLabelRotation(-45);
    extraHeight_ = widest * 3 / 4;
  }

  auto* tiles = new Tiles(axisRect());
  for (int column = 0; column < std::ssize(chart_.series); ++column) {
    for (const ChartPoint& point : chart_.series[column].points) {
      tiles->add({column - 0.5, point.x - 0.5, 1, 1},
                 colourAt((point.y - range.lower) / range.size()), point.y);
      addMark({static_cast<double>(column), point.x}, point);
    }
  }

  auto* scale = new QCPAxisRect(this);
  plotLayout()->addElement(0, 1, scale);
  scale->setMinimumSize(lineHeight_, 0);
  scale->setMaximumSize(lineHeight_, QWIDGETSIZE_MAX);
  scale->setMinimumMargins({0, 0, 0, 0});
  auto* margins = new QCPMarginGroup(this);
  for (QCPAxisRect* area : {axisRect(), scale}) {
    area->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
  }
  for (QCPAxis* axis : scale->axes()) axis->setVisible(false);
  QCPAxis* levels = scale->axis(QCPAxis::atRight);
  levels->setVisible(true);
  levels->setTickLabels(true);
  levels->setRange(range);
  styleAxis(levels, chart_.yLabel, false);
  scale->axis(QCPAxis::atBottom)->setRange(0, 1);
  for (QCPAxis* axis : scale->axes()) axis->grid()->setVisible(false);
  auto* ramp = new Tiles(scale);
  const double step = range.size() / kScaleSteps;
  for (int index = 0; index < kScaleSteps; ++index) {
    // Each covers the rest of the scale, so that no seams show between them.
    ramp->add({0, range.lower + index * step, 1, (kScaleSteps - index) * step},
              colourAt((index + 0.5) / kScaleSteps));
  }
}

}  // namespace poolbench

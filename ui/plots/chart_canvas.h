#pragma once

#include <qcustomplot.h>

#include "core/report/chart.h"

namespace poolbench {

/// One chart's axes, marks and legend, without its title and notes. It serves the window and the
/// exported figures alike.
class ChartCanvas : public QCustomPlot {
 public:
  ChartCanvas(const Chart& chart, const QPalette& colours, const QFont& font);

  /// The least height at which the chart's rows do not overlap.
  int neededHeight() const;

 protected:
  bool event(QEvent* event) override;

 private:
  struct Mark {
    QPointF position;  ///< On the horizontal and the vertical axis.
    QString text;
  };

  void drawRows();
  void drawOverAxis();
  void drawHeatMap();
  void addLegend();

  QColor colourOf(const Series& series) const;
  QCPGraph* addPoints(const Series& series, QCPAxis* keys, QCPAxis* values);
  void addErrorBars(const Series& series, QCPAbstractPlottable* marks, const QColor& colour);
  void addMark(QPointF position, const ChartPoint& point);
  void styleAxis(QCPAxis* axis, const QString& label, bool grid);
  /// Returns the width of the widest name.
  int nameTicks(QCPAxis* axis, const QStringList& names);
  /// With their error bars, and some room on each side.
  QCPRange valueRange() const;

  Chart chart_;
  QPalette colours_;
  int lineHeight_;
  int rowHeight_ = 0;
  int extraHeight_ = 0;
  int legendHeight_ = 0;
  std::vector<Mark> marks_;
};

}  // namespace poolbench

#pragma once

#include <QWidget>

#include "core/report/chart.h"

class QLabel;
class QScrollArea;

namespace poolbench {

/// A chart with its title and notes, in the window's colours. It scrolls if its rows need to.
class ChartView : public QWidget {
  Q_OBJECT

 public:
  explicit ChartView(QWidget* parent = nullptr);

  void setChart(const Chart& chart);
  const Chart& chart() const { return chart_; }
  /// For where the surroundings already say what it shows. Exports keep the title.
  void hideTitle();

 private:
  Chart chart_;
  QLabel* title_;
  QScrollArea* area_;
  QLabel* notes_;
};

}  // namespace poolbench

#pragma once

#include <QWidget>

#include "ui/compare/run_pair.h"

class QSpinBox;

namespace poolbench {

class ChartView;
class ReportTableView;

/// Each class's average precision and precision-recall curve, for multi-label runs.
class CurvesTab : public QWidget {
  Q_OBJECT

 public:
  explicit CurvesTab(QWidget* parent = nullptr);

  /// The second run must be multi-label. The first is drawn too if they are paired.
  void setRuns(std::shared_ptr<const RunPair> pair);
  const Chart& chart() const;

 private:
  void draw();

  std::shared_ptr<const RunPair> pair_;
  std::vector<const ScoredRun*> runs_;
  ReportTableView* classes_;
  QSpinBox* split_;
  ChartView* chart_;
};

}  // namespace poolbench

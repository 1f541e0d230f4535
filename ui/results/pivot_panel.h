#pragma once

#include <QWidget>

#include "core/report/pivot.h"
#include "ui/results/run_feed.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace poolbench {

class ChartView;
class EmptyState;
class ExportButton;
class ReportTableView;

/// Runs laid out by two settings, as a table or a plot. It adds both to `exports`.
class PivotPanel : public QWidget {
  Q_OBJECT

 public:
  PivotPanel(Session& session, ExportButton& exports, QWidget* parent = nullptr);

  void setRuns(RunSelection runs);

 private:
  struct Arranged;

  void chooseAxis(bool rows);
  void arrange();
  void display(const Arranged& arranged);
  void explain(const QString& title, const QString& advice);

  RunSelection runs_;
  std::optional<PivotAxes> chosen_;  ///< Empty until the user overrules the suggested ones.
  PivotAxes shown_;
  Task arranging_;
  QComboBox* rows_;
  QComboBox* columns_;
  QComboBox* form_;
  QStackedLayout* pages_;
  EmptyState* empty_;
  ChartView* chart_;
  ReportTableView* table_;
  QLabel* notes_;
  QList<QAction*> exports_;
};

}  // namespace poolbench

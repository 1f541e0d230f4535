#pragma once

#include <QWidget>

#include "ui/common/session.h"
#include "ui/compare/run_pair.h"

class QComboBox;
class QLabel;
class QStackedLayout;
class QTabWidget;

namespace poolbench {

class ChangesTab;
class ChartView;
class ConfusionTab;
class CurvesTab;
class EmptyState;
class ExportButton;
class ReportTableView;
class RunChoices;
class RunFeed;

/// Two runs side by side: the verdict, and the splits, classes and images behind it.
class CompareView : public QWidget {
  Q_OBJECT

 public:
  explicit CompareView(Session& session, QWidget* parent = nullptr);

 private:
  QLayout* makeChoosers();
  QWidget* makeContent();
  void offerRuns();
  void choosePair();
  void read(RunId first, RunId second);
  void display(const std::shared_ptr<const RunPair>& pair);
  void displayVerdict(const RunPair& pair);
  void explain(const QString& title, const QString& advice);

  Session& session_;
  RunFeed* feed_;
  RunChoices* choices_;
  Task offering_;
  Task reading_;
  std::pair<RunId, RunId> shown_;
  QStringList shownTitles_;
  QComboBox* first_;
  QComboBox* second_;
  QWidget* choosers_ = nullptr;
  QStackedLayout* pages_;
  EmptyState* empty_;
  QLabel* difference_;
  QLabel* verdict_;
  QLabel* evidence_;
  QTabWidget* tabs_;
  ChartView* splitChart_;
  ReportTableView* splits_;
  ReportTableView* classes_;
  ChangesTab* changes_;
  ConfusionTab* confusion_;
  CurvesTab* curves_;
  ExportButton* exports_ = nullptr;
  QList<QAction*> pairExports_;
  QList<QAction*> confusionExports_;
  QAction* curveExport_ = nullptr;
};

}  // namespace poolbench

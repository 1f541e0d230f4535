#pragma once

#include <QTimer>
#include <QWidget>

#include "core/report/reproduction.h"
#include "ui/common/session.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedLayout;

namespace poolbench {

class ChartView;
class EmptyState;
class ExportButton;
class ReportTableView;

/// A paper's table or figure for the open dataset, filled in as its runs finish.
class ReproduceView : public QWidget {
  Q_OBJECT

 public:
  explicit ReproduceView(Session& session, QWidget* parent = nullptr);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Standing;

  void offerTables();
  void refresh();
  void display(const Standing& standing);
  void explain(const QString& title, const QString& advice);

  Session& session_;
  Task planning_;
  Task estimating_;
  QTimer typing_;
  std::vector<Settings> missing_;  ///< Neither done nor on their way.
  QWidget* controls_ = nullptr;
  QComboBox* choice_;
  QLineEdit* overrides_;
  QPushButton* run_;
  ExportButton* exports_;
  QLabel* state_;
  QStackedLayout* pages_;
  EmptyState* empty_;
  QPushButton* openDataset_;
  ReportTableView* table_;
  ChartView* chart_;
};

}  // namespace poolbench

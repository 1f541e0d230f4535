#pragma once

#include <QWidget>

#include "ui/queue/sweep_plan.h"

class QLabel;
class QPushButton;
class QTreeWidget;

namespace poolbench {

/// Ticks several values of any settings, says what that will cost, and queues the runs.
/// It needs an open dataset.
class SweepView : public QWidget {
  Q_OBJECT

 public:
  SweepView(Session& session, SweepPlan& plan);

 protected:
  void showEvent(QShowEvent*) override { follow(); }

 private:
  QWidget* summary();
  void follow();
  void estimateCost(const Sweep& sweep);

  Session& session_;
  SweepPlan& plan_;
  Task task_;
  QTreeWidget* settings_;
  QLabel* count_;
  QLabel* axes_;
  QLabel* cost_;
  QPushButton* queue_;
};

}  // namespace poolbench

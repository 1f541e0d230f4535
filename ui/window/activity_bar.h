#pragma once

#include <QStatusBar>

#include "ui/window/workbench.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace poolbench {

/// The status bar: what is being read or run, with Cancel, and the last result.
class ActivityBar : public QStatusBar {
  Q_OBJECT

 public:
  explicit ActivityBar(Workbench& bench);

 private:
  void follow();
  void showProgress(Progress progress, std::optional<double> secondsLeft);
  void showResult(const RunRecord& run);
  bool opening() const { return bench_.session.opening().running(); }

  Workbench& bench_;
  QPushButton* result_;
  QPushButton* resume_;
  QLabel* activity_;
  QProgressBar* progress_;
  QPushButton* cancel_;
};

}  // namespace poolbench

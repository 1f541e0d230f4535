#pragma once

#include <QFrame>

#include "ui/editor/live_score.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace poolbench {

/// The live score, its difference from the baseline, and the way to keep it as a run.
class ScorePanel : public QFrame {
  Q_OBJECT

 public:
  ScorePanel(Session& session, LiveScore& live);

 private:
  void showScore();
  void showDifference();
  void showState();
  QString baselineText() const;

  Session& session_;
  LiveScore& live_;
  QLabel* title_;
  QLabel* score_;
  QLabel* status_;
  QLabel* baseline_;
  QLabel* difference_;
  QLabel* verdict_;
  QProgressBar* progress_;
  QPushButton* compute_;
  QPushButton* pin_;
  QPushButton* keep_;
};

}  // namespace poolbench

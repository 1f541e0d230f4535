#pragma once

#include <QWidget>

#include "ui/editor/live_score.h"

namespace poolbench {

/// One bar a split: the live score's difference from the baseline, as each split finishes.
class SplitChart : public QWidget {
  Q_OBJECT

 public:
  explicit SplitChart(const LiveScore& live);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void follow();

  const LiveScore& live_;
};

}  // namespace poolbench

#pragma once

#include <QElapsedTimer>
#include <mutex>

#include "core/compute/job.h"

namespace poolbench {

/// Progress on stderr: a bar with the time left on a terminal, and otherwise a plain line now and
/// then. Short work shows nothing.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { clear(); }

  void show(Progress progress);
  /// For work that counts from 0 again.
  void restart();
  /// Makes room for other output.
  void clear();
  double elapsedSeconds() const { return clock_.nsecsElapsed() * 1e-9; }

 private:
  std::mutex mutex_;
  bool terminal_;
  bool drawn_ = false;
  double nextSeconds_;
  QElapsedTimer clock_;
  TimeLeft timeLeft_;
};

}  // namespace poolbench

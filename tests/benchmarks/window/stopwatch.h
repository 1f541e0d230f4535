#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <functional>
#include <vector>

namespace poolbench::benchmark {

double millisecondsOf(const std::function<void()>& action);

/// Runs the event loop, with no sleep that would count as a stall. Throws Error after ten minutes.
void runUntil(const std::function<bool()>& condition);
void runFor(int milliseconds);

/// The gaps between the ticks of a timer that wants to tick every millisecond.
class StallWatch {
 public:
  StallWatch();
  const std::vector<double>& gaps() const { return gaps_; }

 private:
  QTimer timer_;
  QElapsedTimer sinceTick_;
  std::vector<double> gaps_;
};

/// Prints one row of the table: the samples' median and worst, beside the target for the worst.
void report(const QString& what, std::vector<double> milliseconds, double target);

}  // namespace poolbench::benchmark

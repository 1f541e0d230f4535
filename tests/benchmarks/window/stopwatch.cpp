#include "tests/benchmarks/window/stopwatch.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <algorithm>
#include <cstdio>

#include "core/compute/errors.h"

namespace poolbench::benchmark {

double millisecondsOf(const std::function<void()>& action) {
  QElapsedTimer clock;
  clock.start();
  action();
  return clock.nsecsElapsed() / 1e6;
}

void runUntil(const std::function<bool()>& condition) {
  const QDeadlineTimer limit(600'000);
  QEventLoop loop;
  QTimer poll;
  QObject::connect(&poll, &QTimer::timeout, [&] {
    if (condition() || limit.hasExpired()) loop.quit();
  });
  poll.start(1);
  loop.exec();
  if (limit.hasExpired()) throw Error("The window did not get there in ten minutes.");
}

void runFor(int milliseconds) {
  runUntil([end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); });
}

StallWatch::StallWatch() {
  QObject::connect(&timer_, &QTimer::timeout, [this] {
    gaps_.push_back(sinceTick_.nsecsElapsed() / 1e6);
    sinceTick_.start();
  });
  timer_.setTimerType(Qt::PreciseTimer);
  timer_.start(1);
  sinceTick_.start();
}

void report(const QString& what, std::vector<double> milliseconds, double target) {
  if (milliseconds.empty()) throw Error("Nothing was measured for: " + what);
  std::ranges::sort(milliseconds);
  std::printf("| %s | %zu | %.1f | %.1f | %.0f | %s |\n", qPrintable(what), milliseconds.size(),
              milliseconds[milliseconds.size() / 2], milliseconds.back(), target,
              milliseconds.back() <= target ? "met" : "missed");
  std::fflush(stdout);
}

}  // namespace poolbench::benchmark

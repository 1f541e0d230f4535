#include "ui/common/task.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>
#include <latch>
#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#include "core/compute/errors.h"

namespace poolbench {
namespace {

constexpr int kProgressMilliseconds = 50;

struct ProgressMeter {
  TimeLeft timeLeft;
  QDeadlineTimer next{0};
  double fraction = 0;
};

/// These threads mostly wait for the core's pool, so a short task never queues behind long ones.
QThreadPool& taskThreads() {
  static QThreadPool pool;
  pool.setMaxThreadCount(32);
  return pool;
}

/// So that the window draws first when every core is busy. The core's pool starts from such a
/// thread and inherits this. QThread's priorities do nothing on Linux, where each thread has its
/// own niceness.
void yieldToTheWindow() {
#ifdef Q_OS_LINUX
  setpriority(PRIO_PROCESS, 0, 10);
#endif
}

/// QPainter hands large fills to Qt's global pool, and waits for them. A task that converts an
/// image would start that pool's threads with its own niceness, and the window would then wait
/// behind the training. So the window's thread starts them all, for good.
void startPainterThreads() {
  QThreadPool& pool = *QThreadPool::globalInstance();
  pool.setExpiryTimeout(-1);
  const auto started = std::make_shared<std::latch>(pool.maxThreadCount());
  for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
    pool.start([started] { started->arrive_and_wait(); });
  }
}

}  // namespace

Task::Task(Job limits, QObject* parent) : QObject(parent), limits_(std::move(limits)) {
  static std::once_flag once;
  std::call_once(once, startPainterThreads);
}

Task::~Task() { stop_.request_stop(); }

void Task::cancel() {
  stop_.request_stop();
  setRunning(false);
}

void Task::waitForAll() { taskThreads().waitForDone(); }

void Task::setRunning(bool running) {
  if (std::exchange(running_, running) != running) emit runningChanged(running);
}

void Task::launch(Body body) {
  stop_.request_stop();
  stop_ = {};
  Job job = limits_;
  job.stop = stop_.get_token();

  // Stops are requested on the window's thread, so there a live token proves that `this` is alive.
  const Post post = [stop = job.stop](std::function<void()> action) {
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [stop, action = std::move(action)] {
          if (!stop.stop_requested()) action();
        },
        Qt::QueuedConnection);
  };
  job.progress = [this, post, meter = std::make_shared<ProgressMeter>()](Progress progress) {
    // A queue's progress starts again with each group of runs.
    if (progress.fraction < std::exchange(meter->fraction, progress.fraction) / 2)
      meter->timeLeft = {};
    if (!meter->next.hasExpired()) return;
    meter->next.setRemainingTime(kProgressMilliseconds);
    post([this, progress, left = meter->timeLeft.seconds(progress.fraction)] {
      emit progressed(progress, left);
    });
  };

  taskThreads().start([this, job, post, body = std::move(body)] {
    yieldToTheWindow();
    std::function<void()> finish = [] {};
    try {
      finish = body(job, post);
    } catch (const Cancelled&) {
      // Nothing to show.
    } catch (const std::exception& error) {
      finish = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
    }
    post([this, finish] {
      setRunning(false);
      finish();
    });
  });
  setRunning(true);
}

}  // namespace poolbench

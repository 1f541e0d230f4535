#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#include "tests/ui/window/window_rig.h"

namespace poolbench {

class TaskTest : public QObject {
  Q_OBJECT

  static void settle() {
    Task::waitForAll();
    QCoreApplication::processEvents();
  }

 private slots:
  void workRunsElsewhereAndItsResultsArriveHereInOrder() {
    Task task({});
    QStringList events;
    task.start(
        [&](const Job&, const Task::Post& post) {
          post([&] { events.append("partial"); });
          return QThread::currentThread();
        },
        [&](const QThread* worker) {
          QVERIFY(worker != thread() && QThread::currentThread() == thread());
          events.append("done");
        });
    QVERIFY(task.running());
    settle();
    QCOMPARE(events, (QStringList{"partial", "done"}));
    QVERIFY(!task.running());
  }

  void newerWorkStopsOlderWorkWithoutWaitingForIt() {
    Task task({});
    QSemaphore gate;
    std::atomic<bool> stopped = false;
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    task.start(
        [&](const Job& job) {
          gate.acquire();
          stopped = job.stop.stop_requested();
          return 1;
        },
        keep);
    task.start([](const Job&) { return 2; }, keep);
    EVENTUALLY(!results.empty());
    gate.release();
    settle();
    QVERIFY(stopped);
    QCOMPARE(results, std::vector{2});
  }

  void nothingArrivesAfterTheTaskIsGone() {
    bool arrived = false;
    {
      Task task({});
      task.start([](const Job& job) { job.report(0.5); }, [&] { arrived = true; });
      Task::waitForAll();
    }
    settle();
    QVERIFY(!arrived);
  }

  void anErrorIsReportedInPlaceOfTheResult() {
    Task task({});
    const QSignalSpy failures(&task, &Task::failed);
    task.start([](const Job&) { throw Error("磁盘 is full"); }, [] { QFAIL("It has no result."); });
    settle();
    QCOMPARE(failures.size(), 1);
    QCOMPARE(failures[0][0].toString(), "磁盘 is full");
  }
};

POOLBENCH_SUITE(TaskTest)

}  // namespace poolbench

#include "task_test.moc"

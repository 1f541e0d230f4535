#include <atomic>
#include <thread>

#include "core/compute/parallel.h"
#include "tests/support/suite.h"

namespace poolbench::testing {

class ParallelTest : public QObject {
  Q_OBJECT

 private slots:
  void everyIndexRunsOnceEvenWhenNestedOrCalledFromTwoThreads() {
    for (const int threads : {1, 2, 7}) {
      const Job job{.threads = threads};
      std::vector<std::atomic<int>> visits(50 * 13);
      const auto visitAll = [&] {
        parallelFor(job, 50, [&](std::size_t outer) {
          parallelRanges(job, 13, 4, [&](std::size_t begin, std::size_t end) {
            for (std::size_t at = begin; at < end; ++at) ++visits[outer * 13 + at];
          });
        });
      };
      std::thread other(visitAll);
      visitAll();
      other.join();
      for (const std::atomic<int>& count : visits) QCOMPARE(count.load(), 2);
    }
  }

  void anExceptionReachesTheCallerAndThePoolLivesOn() {
    for (const int threads : {1, 3}) {
      const auto failAtFive = [](std::size_t index) {
        if (index == 5) throw InputError("five");
      };
      QCOMPARE(inputErrorOf([&] { parallelFor({.threads = threads}, 100, failAtFive); }), "five");
      std::atomic<int> done = 0;
      parallelFor({.threads = threads}, 100, [&](std::size_t /*index*/) { ++done; });
      QCOMPARE(done.load(), 100);
    }
  }

  void noIndexStartsAfterAStop() {
    for (const int threads : {1, 3}) {
      std::stop_source source;
      std::atomic<int> done = 0;
      const auto stop = [&](std::size_t /*index*/) {
        source.request_stop();
        ++done;
      };
      QVERIFY_THROWS_EXCEPTION(
          Cancelled, parallelFor({.threads = threads, .stop = source.get_token()}, 1000, stop));
      QCOMPARE_LE(done.load(), threads);
    }
  }

  void progressRisesThroughItsPart() {
    std::vector<double> reports;
    const Job job{.threads = 3,
                  .progress = [&](Progress done) { reports.push_back(done.fraction); }};
    parallelFor(job.part(0.5, 1).step(0, 2), 10, [](std::size_t /*index*/) {});
    QVERIFY(std::ranges::is_sorted(reports));
    QCOMPARE(reports.front(), 0.525);
    QCOMPARE(reports.back(), 0.75);
  }
};

POOLBENCH_SUITE(ParallelTest)

}  // namespace poolbench::testing

#include "parallel_test.moc"

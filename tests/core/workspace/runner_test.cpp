#include "core/workspace/runner.h"

#include <QDir>
#include <QTemporaryDir>

#include "core/dataset/synthetic.h"
#include "core/experiment/evaluation.h"
#include "core/settings/sweep.h"
#include "core/workspace/cluster_sweep.h"
#include "tests/support/suite.h"

namespace poolbench {

class RunnerTest : public QObject {
  Q_OBJECT

  std::unique_ptr<QTemporaryDir> folder_;
  using Ids = std::vector<RunId>;

  Workspace workspace() const { return Workspace(folder_->filePath("workspace")); }

  std::vector<Experiment> experiments(const QStringList& assignments, int scenes = 1) const {
    const QString source = folder_->filePath("scenes" + QString::number(scenes));
    writeSyntheticDataset(source, {3, 6, 48, false, static_cast<std::uint64_t>(scenes)});
    const std::shared_ptr<const Dataset> dataset = workspace().open(source, {});
    Sweep sweep;
    const QStringList small{"image.side=48", "vocabulary.size=4", "vocabulary.samples=500",
                            "protocol.splits=2"};
    for (const QString& assignment : small + assignments) sweep.assign(assignment);
    std::vector<Experiment> prepared;
    for (const Settings& settings : sweep.expand())
      prepared.push_back(prepareExperiment(dataset, settings));
    return prepared;
  }

  QString statuses() const {
    QStringList keys;
    for (const RunRecord& run : workspace().openStore().runs()) keys << statusKey(run.status);
    return keys.join(' ');
  }

 private slots:
  void init() { folder_ = std::make_unique<QTemporaryDir>(); }

  void storesWhatEvaluateGivesAndOnlyOnce() {
    const std::vector<Experiment> sweep = experiments({"pooling.layout=1x1,2x2"});
    Runner runner(workspace());
    const Ids ids = runner.enqueue(sweep);
    QCOMPARE(statuses(), "queued queued");
    std::vector<Ids> batches;
    runner.work({}, {.started = [&](const Ids& batch) { batches.push_back(batch); }});
    QVERIFY(batches == std::vector<Ids>{ids});
    const RunResult direct =
        evaluate(sweep[1], Scoring::Test, Cache(folder_->filePath("cold")), {});
    QCOMPARE(workspace().openStore().result(ids[1]).splits.at(1).scores, direct.splits[1].scores);
    QCOMPARE(runner.enqueue(sweep), ids);
    QVERIFY(runner.queue().empty());
  }

  void cancelAndReorderTakeEffectDuringWork() {
    Runner runner(workspace());
    runner.enqueue(experiments({"pooling.layout=1x1,2x2"}));
    runner.enqueue(experiments({}, 2));
    QStringList seen;
    const WorkSummary summary = runner.work({}, {.started = [&](const Ids&) {
                                              seen << statuses();
                                              if (seen.size() == 1) runner.reorder(Ids{3});
                                              if (seen.size() == 3) runner.cancel(Ids{1});
                                            }});
    QCOMPARE(seen, QStringList({"running running queued", "queued queued running",
                                "running running done", "interrupted running done"}));
    QCOMPARE(summary.finished, Ids({3, 2}));
  }

  void aStoppedQueueResumesInItsOrderAfterARestart() {
    {
      Runner runner(workspace());
      runner.enqueue(experiments({"pooling.layout=1x1,2x2"}));
      runner.reorder(Ids{2});
      std::stop_source stop;
      const RunnerObserver observer{.started = [&](const Ids&) { stop.request_stop(); }};
      QVERIFY_THROWS_EXCEPTION(Cancelled, runner.work({.stop = stop.get_token()}, observer));
      QCOMPARE(statuses(), "interrupted interrupted");
    }
    QCOMPARE(workspace().openStore().unfinishedRuns().front().id, 2);
    Runner runner(workspace());
    runner.resume(Ids{2, 1});
    runner.work({});
    QCOMPARE(statuses(), "done done");
  }

  void aFailureSparesTheOtherRuns() {
    Runner(workspace()).enqueue(experiments({"pooling.layout=1x1"}));
    const std::vector<Experiment> good = experiments({"pooling.layout=2x2"});
    Experiment stale = good.front();
    stale.identity = {1, 2};
    Runner(workspace()).enqueue(std::array{stale});
    Runner runner(workspace());
    runner.resume(Ids{2, 1});
    const WorkSummary summary = runner.work({});
    QCOMPARE(statuses(), "done failed");
    QVERIFY(summary.failures.at(0).badInput);
    QVERIFY(workspace().openStore().run(2).error.contains("cannot be resumed"));
  }

  void aRunThatAnotherRunnerFinishedIsNotRepeated() {
    const std::vector<Experiment> sweep = experiments({});
    Runner first(workspace());
    Runner second(workspace());
    QCOMPARE(first.enqueue(sweep), second.enqueue(sweep));
    QCOMPARE(first.work({}).finished, Ids{1});
    QVERIFY(second.work({}).finished.empty());
  }

  void aStoredExperimentNeedsItsDataset() {
    const std::vector<Experiment> sweep = experiments({});
    Runner(workspace()).enqueue(sweep);
    QVERIFY(workspace().experimentOf(1, {}).identity == sweep[0].identity);
    const Dataset& dataset = *sweep[0].dataset;
    const auto error = [&] {
      return testing::inputErrorOf([&] { workspace().experimentOf(1, {}); });
    };
    QVERIFY(QFile::remove(dataset.pathOf(dataset.samples[0])));
    QVERIFY(error().contains("have changed"));
    QVERIFY(QDir(dataset.root).removeRecursively());
    QVERIFY(error().contains("no longer at"));
  }

  void theWorkspaceStaysOutOfTheDataset() {
    QVERIFY(
        testing::inputErrorOf([&] { workspace().open(folder_->path(), {}); }).contains("inside"));
    QVERIFY(!QFileInfo::exists(workspace().folder()));
  }

  void theCacheLimitIsRemembered() {
    workspace().setCacheLimit(5'000'000'000);
    QCOMPARE(workspace().cache().limitBytes(), 5'000'000'000U);
  }

  void clusterTasksShareFeatures() {
    const std::vector<Experiment> sweep =
        experiments({"pooling.layout=1x1,2x2", "vocabulary.size=3,4"});
    const ClusterSweep cluster(workspace(), sweep);
    QVERIFY(cluster.tasks() == std::vector<std::vector<int>>({{0, 2}, {1, 3}}));
    cluster.writeTasks({1}, "poolbench", {});
    QVERIFY(readClusterTask(cluster.folder() + "/task-1", workspace(), {}).at(1).identity ==
            sweep[3].identity);
  }
};

}  // namespace poolbench

using poolbench::RunnerTest;
POOLBENCH_SUITE(RunnerTest)
#include "runner_test.moc"

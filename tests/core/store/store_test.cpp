#include "core/store/store.h"

#include <QTemporaryDir>
#include <thread>

#include "core/store/claimant.h"
#include "core/store/database.h"
#include "tests/support/suite.h"

namespace poolbench {

class StoreTest : public QObject {
  Q_OBJECT

  std::unique_ptr<QTemporaryDir> folder_;

  QString path(const QString& name = "runs.sqlite") const { return folder_->filePath(name); }

  static Experiment experiment(int seed, const QString& source = "/photos") {
    auto dataset = std::make_shared<Dataset>();
    dataset->source = dataset->root = source;
    dataset->name = "it's; DROP TABLE runs";
    dataset->classes = {"a\"b", "海"};
    dataset->samples = {
        {"a/1.png", {0}}, {"b/2.png", {1}}, {"a/3.png", {0}}, {"b/4.png", {1}, {0}}};
    dataset->fingerprint = {~0ULL, 7};
    return {dataset,
            Settings().set("protocol.seed", QString::number(seed)),
            {{{0, 1}, {}, {2, 3}, {0}}, {{2, 3}, {1}, {0}, {}}},
            {1, 2},
            Hasher().add(seed).digest()};
  }

  static RunResult result(double first = 50) {
    return {{{{2, 3}, {0.1F, -2, 3, 4}, first, true, {{"classifier.cost", "0.5"}}},
             {{0}, {5, 6}, 100, false}},
            5'000'000'000,
            {0, 1, 2, 3, 4.5}};
  }

  static RunId addFinished(Store& store, int seed, double first = 50) {
    const RunId id =
        store.add(std::array{experiment(seed)}, {"name " + QString::number(seed), 3}).front();
    store.finish(id, result(first));
    return id;
  }

  static void verifyStored(const Store& store, RunId id, int seed) {
    const Experiment expected = experiment(seed);
    const RunRecord run = store.run(id);
    QVERIFY(run.status == RunStatus::Done && !run.converged);
    QVERIFY(run.identity == expected.identity && run.splitsDigest == expected.splitsDigest);
    QVERIFY(run.fingerprint == expected.dataset->fingerprint &&
            run.settings == expected.settings.values());
    QCOMPARE(run.name, "name " + QString::number(seed));
    QCOMPARE(run.datasetName, expected.dataset->name);
    QCOMPARE(run.tried, 3);
    QCOMPARE(run.mean, 75.0);
    QCOMPARE(run.deviation, std::sqrt(1250.0));
    QCOMPARE(run.splitScores, std::vector<double>({50, 100}));
    QCOMPARE(run.totalSeconds(), 10.5);
    QCOMPARE(run.dimensions, 5'000'000'000);
    QVERIFY(store.splits(id) == expected.splits);
    const SplitResult split = store.result(id).splits.at(0);
    QVERIFY(split.images == result().splits[0].images && split.scores == result().splits[0].scores);
    QVERIFY(split.chosen == result().splits[0].chosen && split.converged);
    const Dataset dataset = store.dataset(id);
    QCOMPARE(dataset.classes, expected.dataset->classes);
    QCOMPARE(dataset.samples.at(3).path, "b/4.png");
    QVERIFY(dataset.samples[3].labels == std::vector{1} &&
            dataset.samples[3].ignoredLabels == std::vector{0});
  }

 private slots:
  void init() { folder_ = std::make_unique<QTemporaryDir>(); }

  void aRunReadsBackWhole() {
    Store store(path());
    verifyStored(Store(path(), Store::Access::ReadOnly), addFinished(store, 1), 1);
  }

  void theFirstResultStays() {
    Store store(path());
    const RunId id = addFinished(store, 1);
    QCOMPARE(addFinished(store, 1, 10), id);
    store.fail(id, "late");
    verifyStored(store, id, 1);
  }

  void notANumberIsNotZero() {
    Store store(path());
    const RunRecord run = store.run(addFinished(store, 1, qQNaN()));
    QVERIFY(std::isnan(run.mean) && std::isnan(run.splitScores[0]));
  }

  void aSweepSharesItsSplitsAndImages() {
    Store store(path());
    for (int seed = 0; seed < 3; ++seed) addFinished(store, seed);
    Database database(path(), true);
    QVERIFY(database.integer("SELECT count(*) FROM splits") == 2);
    QVERIFY(database.integer("SELECT count(*) FROM images") == 4);
    QVERIFY(database.integer("SELECT count(images) FROM split_results") == 0);
    QVERIFY(database.integer(
                "SELECT run FROM settings WHERE key = 'protocol.seed' AND value = '2'") == 3);
  }

  void aMovedDatasetIsFoundAgain() {
    Store store(path());
    const RunId id = addFinished(store, 1);
    store.add(std::array{experiment(2, "/moved")});
    QCOMPARE(store.run(id).datasetSource, "/moved");
  }

  void claimsLastAsLongAsTheirClaimant() {
    Store store(path());
    const std::vector<RunId> ids = store.add(std::array{experiment(1)});
    const Claimant waiting(path());
    store.claim(ids, waiting, RunStatus::Queued);
    {
      const Claimant working(path());
      store.claim(ids, working, RunStatus::Running);
      QVERIFY(store.run(ids[0]).status == RunStatus::Running);
    }
    QVERIFY(store.run(ids[0]).status == RunStatus::Queued);
    store.release(ids, waiting);
    QVERIFY(store.run(ids[0]).status == RunStatus::Interrupted);
    QVERIFY(testing::inputErrorOf([&] { store.result(ids[0]); }).contains("not finished"));
  }

  void deletingCanBeUndone() {
    Store store(path());
    const std::array ids{addFinished(store, 1)};
    store.annotate(ids, "why");
    store.remove(ids);
    QVERIFY(store.runs().empty());
    QVERIFY(testing::inputErrorOf([&] { store.rename(ids, "x"); }).contains("no run 1"));
    store.restore(ids);
    verifyStored(store, ids[0], 1);
    QCOMPARE(store.run(ids[0]).note, "why");

    store.remove(ids);
    QCOMPARE(store.run(addFinished(store, 1, 10)).id, 2);
    QCOMPARE(store.run(2).mean, 55.0);
  }

  void oldDeletionsFreeTheirRows() {
    Store store(path());
    store.remove(std::array{addFinished(store, 1)});
    Database database(path(), false);
    database.run("UPDATE runs SET deleted = 1");
    store.remove({});
    QVERIFY(database.integer(
                "SELECT (SELECT count(*) FROM images) + (SELECT count(*) FROM split_results)") ==
            0);
  }

  void mergingTwiceAddsNothingTwice() {
    Store here(path());
    Store there(path("other.sqlite"));
    addFinished(here, 1);
    for (const int seed : {3, 1, 2}) addFinished(there, seed);
    there.add(std::array{experiment(4)});
    const MergeCounts first = here.merge(there);
    QVERIFY(first.added == 2 && first.present == 1);
    here.remove(std::array<RunId, 1>{3});
    QCOMPARE(here.merge(there).added, 0);
    QCOMPARE(here.runs().size(), 2U);
    verifyStored(here, 2, 3);
  }

  void otherFilesAreRefusedUntouched() {
    Store(path()).runs();
    Database(path(), false).run("PRAGMA user_version = 99");
    QVERIFY(testing::inputErrorOf([&] { Store{path()}; }).contains("newer version"));
    Database(path("foreign"), false).run("CREATE TABLE t (x)");
    QVERIFY(testing::inputErrorOf([&] { Store{path("foreign")}; }).contains("not a Poolbench"));
    QFile::copy(testing::sourcePath("LICENSE"), path("text"));
    QVERIFY(testing::inputErrorOf([&] { Store{path("text")}; }).contains("not a Poolbench"));
  }

  void readOnlyStoresReportButDoNotAdd() {
    Store store(path());
    const RunId id = addFinished(store, 1);
    Store reader(path(), Store::Access::ReadOnly);
    QCOMPARE(reader.add(std::array{experiment(1)}).front(), id);
    QVERIFY_THROWS_EXCEPTION(StoreError, reader.add(std::array{experiment(2)}));
  }

  void threadsCreateAndWriteAtOnce() {
    {
      std::vector<std::jthread> writers(4);
      for (std::jthread& writer : writers) {
        writer = std::jthread([&] {
          Store store(path());
          for (int seed = 0; seed < 5; ++seed) addFinished(store, seed);
        });
      }
    }
    const Store store(path());
    QCOMPARE(store.runs().size(), 5U);
    const std::int64_t before = store.revision();
    Store(path()).rename(std::array<RunId, 1>{1}, "new");
    QVERIFY(store.revision() != before);
  }
};

}  // namespace poolbench

using poolbench::StoreTest;
POOLBENCH_SUITE(StoreTest)
#include "store_test.moc"

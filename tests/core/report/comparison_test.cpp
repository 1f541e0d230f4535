#include <QTemporaryDir>

#include "core/report/comparison_report.h"
#include "core/report/contributions.h"
#include "tests/support/invented_runs.h"
#include "tests/support/suite.h"

namespace poolbench {

class ComparisonTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  Store store_{folder_.filePath("runs.sqlite")};
  std::shared_ptr<Dataset> dataset_ = testing::labelledDataset({"cat", "dog"}, 40);

  /// Mistakes the samples in [from, to).
  RunId wrongIn(int from, int to, int splits) {
    const SettingValues settings{{"image.side", QString::number(100 + from)},
                                 {"vocabulary.size", QString::number(1 + to)}};
    return testing::storeInventedRun(store_, dataset_, {settings, splits, [=](int, int sample) {
                                                          return sample >= from && sample < to;
                                                        }});
  }

 private slots:
  void findsWhatChanged() {
    // Of 20 test images a class, the first run misses 3 and then 2 cats, the second 1 and 0 dogs.
    const RunId first = wrongIn(0, 5, 2);
    const Comparison comparison = compareRuns(store_, first, wrongIn(40, 41, 2), {});
    QCOMPARE(comparison.difference.mean, 5.0);
    QCOMPARE(comparison.fixed.size(), 5U);
    QCOMPARE(comparison.broken.size(), 1U);
    const ImageChange& broken = comparison.broken.front();
    QVERIFY(broken.first.sample == 40 && broken.first.predicted == 1 &&
            broken.second.predicted == 0);
    const Table classes = classTable(comparison);
    QCOMPARE(classes.rows[0][0].text + classes.rows[0][3].text, "cat+12.50");
    QCOMPARE(classes.rows[1][0].text + classes.rows[1][3].text, "dog-2.50");
    QCOMPARE(splitTable(comparison).rows[0][1].text, "92.50");
    QVERIFY(comparisonText(comparison).contains("Words: 6 → 42"));

    const ScoredRun run = readScoredRun(store_, first);
    QCOMPARE(run.confusion, std::vector<std::vector<int>>({{35, 5}, {0, 40}}));
    QCOMPARE(confusedImages(run, 0, 1).back().sample, 3);
    QCOMPARE(confusionChart(run).series[1].points[0].y, 12.5);
  }

  void theVerdictFollowsTheCorrectedTest() {
    // The differences are 7.5 and 5 in turn, and as many images are tested as trained on.
    const RunId flawed = wrongIn(0, 5, 4);
    const RunId perfect = wrongIn(0, 0, 4);
    const Comparison clear = compareRuns(store_, perfect, flawed, {});
    QVERIFY(verdictText(clear).contains("is worse than") && verdictText(clear).contains("6.25"));
    QCOMPARE(clear.difference.high, -6.25 + 3.182446305283707 * std::sqrt(6.25 / 3 * 1.25));

    // 5 and 2.5 in turn: only the plain test calls that significant.
    const Comparison unclear = compareRuns(store_, wrongIn(0, 3, 4), perfect, {});
    QVERIFY(unclear.difference.pUncorrected < 0.05);
    QVERIFY(verdictText(unclear).startsWith("Not resolved"));
    QCOMPARE(compareRuns(store_, flawed, flawed, {}).difference.p, 1.0);
  }

  void oneSplitIsBootstrapped() {
    const RunId first = wrongIn(0, 30, 1);
    const Comparison comparison = compareRuns(store_, first, wrongIn(0, 0, 1), {});
    QVERIFY(evidenceText(comparison).contains("bootstrap"));
    QVERIFY(verdictText(comparison).contains("is better than"));
    QVERIFY(comparison.difference.low > 20 && comparison.difference.low < 37.5);
  }

  void differentSplitsAreNeverPaired() {
    const RunId first = wrongIn(0, 5, 2);
    QVERIFY(testing::inputErrorOf([&] {
              compareRuns(store_, first, wrongIn(0, 5, 3), {});
            }).contains("protocol.splits is 2 and 3"));
    const RunId elsewhere =
        testing::storeInventedRun(store_, testing::labelledDataset({"a", "b"}, 40), {});
    QVERIFY(testing::inputErrorOf([&] {
              compareRuns(store_, first, elsewhere, {});
            }).contains("images or labels differ"));
  }

  void curvesComeFromTheStoredScores() {
    const auto tagged = testing::labelledDataset({"bus", "car"}, 8);
    tagged->multiLabel = true;
    const RunId id = testing::storeInventedRun(
        store_, tagged, {.splits = 1, .mistaken = [](int, int sample) { return sample == 0; }});
    const ScoredRun run = readScoredRun(store_, id);
    const Series curve = precisionRecallChart({&run}, 0, 0).series.at(0);
    // Three of four buses come first: 8 recall levels at a precision of 1, and 3 at 0.5.
    QVERIFY(curve.name.endsWith("AP 86.36"));
    QVERIFY(curve.points[1].x == 0.75 && curve.points[1].y == 1 && curve.points[2].y == 0.5);
  }

  void contributionsAddUpToTheLead() {
    const Explanation explanation{{{1.5F, -1}, 0}, {Bin(), Bin()}, {{-1, 2}, {1, -1}}, {0.5F, -1}};
    const ScoreBreakdown lead = breakDownScore(explanation, 0, 1);
    QVERIFY(lead.bins[0].bin == 1 && lead.bins[0].value == 3 && lead.bins[1].value == -2);
    QVERIFY(lead.bias == 1.5 && lead.total == 2.5);
    QCOMPARE(breakDownScore(explanation, 1).total, -1.0);
  }
};

POOLBENCH_SUITE(ComparisonTest);

}  // namespace poolbench

#include "comparison_test.moc"

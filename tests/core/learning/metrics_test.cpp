#include "core/learning/metrics.h"

#include <numeric>

#include "core/compute/random.h"
#include "core/learning/statistics.h"
#include "tests/support/invented_runs.h"
#include "tests/support/suite.h"

namespace poolbench {

class MetricsTest : public QObject {
  Q_OBJECT

  static std::vector<int> firstImages(std::size_t count) {
    std::vector<int> images(count);
    std::iota(images.begin(), images.end(), 0);
    return images;
  }

  /// Two classes of 200 images, of which those in [from, to) are mistaken.
  static std::vector<float> scoresWrongIn(int from, int to) {
    std::vector<float> scores;
    for (int sample = 0; sample < 400; ++sample) {
      const bool second = (sample >= 200) != (sample >= from && sample < to);
      scores.insert(scores.end(), {0, second ? 1.0F : -1.0F});
    }
    return scores;
  }

 private slots:
  void accuracyIsTheMeanOverTheClassesPresent() {
    Dataset dataset;
    dataset.classes = {"a", "b", "c", "absent"};
    std::vector<float> scores;
    for (const auto& [label, predicted] :
         {std::pair(0, 0), {0, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}}) {
      dataset.samples.push_back({"", {label}});
      for (int other = 0; other < 4; ++other) scores.push_back(other == predicted ? 1 : 0);
    }
    const std::vector<int> images = firstImages(7);
    // scikit-learn's balanced_accuracy_score.
    QCOMPARE(meanClassScore(dataset, images, scores), 41.66666666666667);
    const std::vector<std::optional<double>> expected{75, 50, 0, std::nullopt};
    QVERIFY(Scorecard(dataset, images, scores).classScores() == expected);
    QCOMPARE(bestClass(std::vector<float>{-1, 2, 2}), 1);
  }

  // From scikit-learn's precision_recall_curve, as the mean over t = 0, 0.1, ... 1 of the best
  // precision at a recall of at least t. Few levels make many ties.
  void averagePrecisionAgreesWithScikitLearn_data() {
    QTest::addColumn<int>("count");
    QTest::addColumn<int>("every");
    QTest::addColumn<int>("levels");
    QTest::addColumn<double>("all");
    QTest::addColumn<double>("withoutIgnored");
    QTest::newRow("fine") << 40 << 4 << 1000 << 61.27039627039629 << 63.071625344352626;
    QTest::newRow("ties") << 40 << 4 << 5 << 64.93506493506493 << 66.43356643356644;
    QTest::newRow("odd") << 97 << 3 << 11 << 65.3071253071253 << 67.3913043478261;
    QTest::newRow("rare") << 200 << 20 << 37 << 50.32812180151075 << 51.11744884706702;
    QTest::newRow("all tied") << 30 << 3 << 1 << 33.333333333333336 << 38.46153846153847;
  }

  void averagePrecisionAgreesWithScikitLearn() {
    QFETCH(int, count);
    QFETCH(int, every);
    QFETCH(int, levels);
    Dataset dataset;
    dataset.multiLabel = true;
    dataset.classes = {"a", "never present"};
    dataset.samples.resize(count);
    const std::vector<int> images = Random(1).permutation(count);
    std::vector<float> scores;
    for (const int image : images) {
      const bool positive = image % every == 0;
      if (positive) dataset.samples[image].labels = {0};
      const int score = (image * image * 7 + image * 13) % levels + (positive ? levels / 3 : 0);
      scores.insert(scores.end(), {static_cast<float>(score), 0});
    }
    QTEST(meanClassScore(dataset, images, scores), "all");
    for (int image = 1; image < count; image += 7) {
      if (image % every != 0) dataset.samples[image].ignoredLabels = {0};
    }
    QTEST(meanClassScore(dataset, images, scores), "withoutIgnored");
  }

  void weightsEqualRepeatedImages() {
    Random random(3);
    for (const bool multiLabel : {false, true}) {
      const auto dataset = testing::labelledDataset({"a", "b", "c"}, 10);
      dataset->multiLabel = multiLabel;
      std::vector<float> scores;
      std::vector<int> weights;
      std::vector<int> repeated;
      std::vector<float> repeatedScores;
      for (int image = 0; image < 30; ++image) {
        for (int label = 0; label < 3; ++label) scores.push_back(random.below(6));
        weights.push_back(random.below(4));
        for (int copy = 0; copy < weights.back(); ++copy) {
          repeated.push_back(image);
          repeatedScores.insert(repeatedScores.end(), scores.end() - 3, scores.end());
        }
      }
      const std::vector<int> images = firstImages(30);
      QCOMPARE(Scorecard(*dataset, images, scores).meanScore(weights),
               meanClassScore(*dataset, repeated, repeatedScores));
    }
  }

  void aMultiLabelImageIsRightWhenItsClassesLead() {
    Dataset dataset;
    dataset.multiLabel = true;
    const Sample sample{"", {0, 2}, {3}};
    QVERIFY(isCorrect(dataset, sample, std::vector<float>{1, -2, -1, 5}));
    QVERIFY(!isCorrect(dataset, sample, std::vector<float>{1, 0, -1, -5}));
  }

  void tTestsAgreeWithSciPy() {
    const std::vector first{86.1, 85.4, 86.9, 85.8, 86.3, 85.1, 86.6, 86.0, 85.7, 86.4};
    const std::vector second{86.6, 85.6, 87.0, 86.7, 86.5, 85.9, 86.5, 86.8, 86.0, 87.1};
    QCOMPARE(spreadOf(first).mean, 86.03);
    QCOMPARE(spreadOf(first).deviation, 0.5498484639728789);
    const std::vector<Split> splits{{firstImages(1500), {}, firstImages(2985)}};
    const PairedDifference difference = pairedTTest(first, second, testToTrainRatio(splits));
    QCOMPARE(difference.mean, 0.44);
    QCOMPARE(difference.pUncorrected, 0.003067505587908574);
    QCOMPARE(difference.p, 0.40330269487674464);
    QVERIFY(std::abs(difference.low + 0.6949828613) < 1e-9);
    QVERIFY(std::abs(difference.high - 1.5749828613) < 1e-9);
    QVERIFY(!difference.resolved());
    QCOMPARE(pairedTTest(second, first, 1.99).mean, -0.44);
  }

  void identicalRunsAndSingleSplitsResolveNothing() {
    const PairedDifference same =
        pairedTTest(std::vector{0.3, 0.3, 0.3}, std::vector{0.1 + 0.2, 0.1 + 0.2, 0.1 + 0.2}, 1);
    QVERIFY(same.mean == 0 && same.p == 1 && same.pUncorrected == 1);
    const PairedDifference begun = pairedTTest(std::vector{50.0, 60.0}, std::vector{90.0}, 1);
    QVERIFY(begun.mean == 40 && begun.p == 1 && std::isinf(begun.high));
  }

  void theBootstrapAgreesWithTheNormalApproximation() {
    const auto dataset = testing::labelledDataset({"a", "b"}, 200);
    const std::vector<int> images = firstImages(400);
    const std::vector<float> first = scoresWrongIn(0, 50);
    const std::vector<float> second = scoresWrongIn(200, 230);
    const PairedDifference found = pairedBootstrap(*dataset, images, first, second, {.threads = 2});
    // The standard error is 50 sqrt(0.25 0.75 / 200 + 0.15 0.85 / 200) = 1.984, so z = 2.52.
    QCOMPARE(found.mean, 5.0);
    QVERIFY(std::abs(found.low - 1.11) < 0.3 && std::abs(found.high - 8.89) < 0.3);
    QVERIFY(std::abs(found.p - 0.012) < 0.008);
    QCOMPARE(pairedBootstrap(*dataset, images, first, second, {.threads = 1}).low, found.low);
    QCOMPARE(pairedBootstrap(*dataset, images, first, first, {}).p, 1.0);
  }
};

POOLBENCH_SUITE(MetricsTest);

}  // namespace poolbench

#include "metrics_test.moc"

#include "tests/core/experiment/scene_rig.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

/// Grey scenes, and a copy in which the first split's test images, but for one, are colour scenes
/// of another size under another label.
struct ReplacedTestImages {
  SceneRig original{{.classes = 3, .imagesPerClass = 12, .side = 64, .colour = false}};
  SceneRig replaced;
  std::vector<Split> splits = original.prepare().splits;
  int probe = splits[0].test[0];
  std::vector<int> placeOf;

  ReplacedTestImages() {
    const SceneRig other({.classes = 3, .imagesPerClass = 12, .side = 90, .seed = 2});
    const Dataset& dataset = *original.dataset;
    for (int image = 0; image < std::ssize(dataset.samples); ++image) {
      const bool replaces = image != probe && std::ranges::binary_search(splits[0].test, image);
      const int label = replaces ? image % 2 : dataset.samples[image].labels[0];
      const Dataset& source = replaces ? *other.dataset : dataset;
      replaced.add(source.pathOf(source.samples[image]),
                   dataset.classes[label] + QString("/%1.jpg").arg(image));
    }
    replaced.open();
    placeOf.resize(dataset.samples.size());
    for (int place = 0; place < std::ssize(placeOf); ++place)
      placeOf[QFileInfo(replaced.dataset->samples[place].path).baseName().toInt()] = place;
  }

  Experiment prepareReplaced(const QString& method) const {
    std::vector<Split> moved = splits;
    for (Split& split : moved) {
      for (std::vector<int>* images : {&split.train, &split.test, &split.pinned}) {
        for (int& image : *images) image = placeOf[image];
        std::ranges::sort(*images);
      }
    }
    return prepareExperiment(replaced.dataset, replaced.settings(method), moved);
  }
};

Doubles scoresOfImage(const SplitResult& result, int image) {
  const std::size_t row = std::ranges::find(result.images, image) - result.images.begin();
  return doublesOf(std::span(result.scores).subspan(3 * row, 3));
}

}  // namespace

class LeakTest : public QObject {
  Q_OBJECT

 private slots:
  void testImagesShapeNothing_data() { addEveryMethod(); }
  void testImagesShapeNothing() {
    QFETCH(QString, method);
    static const ReplacedTestImages given;
    QVERIFY(!given.splits[0].pinned.empty());
    const Experiment first = given.original.prepare(method);
    const Experiment second = given.prepareReplaced(method);

    // The runs come first, so that the models are made from kernels that hold the test images.
    const SplitResult before = given.original.run(first).splits[0];
    const SplitResult after = given.replaced.run(second).splits[0];
    QVERIFY(before.scores != after.scores);
    QVERIFY(before.chosen == after.chosen);
    const Doubles probed = scoresOfImage(before, given.probe);
    QCOMPARE_LE(largestGap(probed, scoresOfImage(after, given.placeOf[given.probe])), 1e-5);
    QVERIFY(learntBytes(given.original.train(first)) == learntBytes(given.replaced.train(second)));

    const SplitResult validated = given.original.run(first, Scoring::Validation).splits[0];
    QVERIFY(!validated.images.empty());
    QVERIFY(std::ranges::includes(given.splits[0].train, validated.images));
    QCOMPARE_LE(
        largestGap(doublesOf(validated.scores),
                   doublesOf(given.replaced.run(second, Scoring::Validation).splits[0].scores)),
        1e-5);
  }

  void shuffledLabelsGiveChance_data() { addEveryMethod(); }
  void shuffledLabelsGiveChance() {
    QFETCH(QString, method);
    static const SceneRig rig({.classes = 3, .imagesPerClass = 50, .side = 64, .colour = false});
    const Experiment honest = rig.prepare(method + " protocol.train=15 protocol.splits=1");
    const auto shuffled = std::make_shared<Dataset>(*rig.dataset);
    const std::vector<int> order = Random(1).permutation(shuffled->samples.size());
    for (std::size_t at = 0; at < order.size(); ++at)
      shuffled->samples[at].labels = rig.dataset->samples[order[at]].labels;
    const double accuracy = meanAccuracy(rig.run(honest));
    const double chance =
        meanAccuracy(rig.run(prepareExperiment(shuffled, honest.settings, honest.splits)));
    qInfo("%.1f with true labels, %.1f shuffled", accuracy, chance);
    // Over 105 test images, chance has a deviation of 4.6 points.
    QCOMPARE_LE(std::abs(chance - 100.0 / 3), 3 * 4.6);
    QCOMPARE_GE(accuracy, 100.0 / 3 + 3 * 4.6);
  }
};

POOLBENCH_SUITE(LeakTest)

}  // namespace poolbench::testing

#include "leak_test.moc"

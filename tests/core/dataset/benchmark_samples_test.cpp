#include <QRegularExpression>
#include <algorithm>

#include "core/dataset/layouts/benchmarks.h"
#include "core/dataset/units.h"
#include "tests/support/dataset_fixtures.h"
#include "tests/support/suite.h"

namespace poolbench {

/// Real annotation files, which list many more images than the samples hold.
class BenchmarkSamplesTest : public QObject {
  Q_OBJECT

  static QString place(const QString& sample) { return testing::realDataPath("layouts/" + sample); }
  static Dataset listed(const QString& sample) {
    return listBenchmark(place(sample), {}).value_or(Listing({}, {})).dataset;
  }
  static Dataset opened(const QString& sample) {
    return testing::DatasetFolder().open(place(sample));
  }

  static bool tests(const Dataset& dataset, const QString& image) {
    return !testing::pathsOf(dataset, dataset.givenSplits.at(0).test).filter(image).isEmpty();
  }

 private slots:
  void initTestCase() { SKIP_WITHOUT_REAL_DATA("layouts"); }

  void givesThePublishedCounts_data() {
    QTest::addColumn<QString>("summary");
    const auto row = [](const char* sample, const char* text) { QTest::newRow(sample) << text; };
    // Benchmark, the paper's training images, classes, training, test, and images that are there.
    row("indoor67", "Indoor-67 80 67 5360 1340 0");
    row("sun397", "SUN-397 50 397 19850 19850 0");
    row("bird6", "Bird-6 50 6 300 300 12");
    row("flower17", "Flower-17 60 17 0 0 9");
    row("voc07", "VOC07 0 20 5011 4952 13");
    row("pet37", "Pet-37 100 3 300 298 14");
    row("aircraft", "Aircraft 67 2 7 0 0");
    row("flower102", "Flower-102 20 102 2040 6149 0");
    row("cub200", "Bird-200 30 10 300 243 36");
  }

  void givesThePublishedCounts() {
    QFETCH(QString, summary);
    const Dataset all = listed(QTest::currentDataTag());
    const Dataset present = opened(QTest::currentDataTag());
    const Split split = all.givenSplits.empty() ? Split() : all.givenSplits.front();
    QString found = all.benchmark;
    for (const qsizetype count :
         {qsizetype{all.paperTrainImages.value_or(0)}, all.classes.size(),
          qsizetype{std::ssize(split.train)}, qsizetype{std::ssize(split.test)},
          qsizetype{std::ssize(present.samples)}}) {
      found += ' ' + QString::number(count);
    }
    QCOMPARE(found, summary);
    QCOMPARE(present.samples.size() + present.skipped.size(),
             all.samples.size() + all.skipped.size());
  }

  void labelsEachImage() {
    QCOMPARE(testing::labelsAt(listed("indoor67"), "mall/shopping mall.jpg"), "mall");
    QVERIFY(listed("sun397").classes.contains("a/apartment_building/outdoor"));
    const Dataset birds = opened("bird6");
    QVERIFY(tests(birds, "egr086") && !tests(birds, "egr018"));
    QCOMPARE(testing::labelsAt(birds, "wod037.jpg"), "wood_duck");
    QCOMPARE(testing::countsByClass(opened("flower17")),
             (QMap<QString, int>{{"00", 3}, {"01", 3}, {"16", 3}}));
    const Dataset flowers = listed("flower102");
    QCOMPARE(testing::labelsAt(flowers, "jpg/image_00001.jpg"), "077");
    QVERIFY(tests(flowers, "image_00001") && !tests(flowers, "image_06765"));
  }

  void givesThePublishedSizesOfClasses() {
    const auto range = [](const char* sample, std::vector<int> Split::*side) {
      const Dataset all = listed(sample);
      const auto [least, most] = std::ranges::minmax(labelCounts(all, all.givenSplits.at(0).*side));
      return QString("%1-%2").arg(least).arg(most);
    };
    QCOMPARE(range("indoor67", &Split::train), "77-83");
    QCOMPARE(range("indoor67", &Split::test), "17-23");
    QCOMPARE(range("sun397", &Split::test), "50-50");
    QCOMPARE(range("bird6", &Split::train), "50-50");
    QCOMPARE(range("flower102", &Split::train), "20-20");
    QCOMPARE(range("flower102", &Split::test), "20-238");
    QCOMPARE(listed("sun397").classes.filter(QRegularExpression("/.*/")).size(), 126);
  }

  void readsVocFlags() {
    const Dataset all = listed("voc07");
    const int aeroplane = all.classes.indexOf("aeroplane");
    QCOMPARE(classCounts(all).at(aeroplane), 238 + 204);
    const auto ignores = [&](const Sample& sample) {
      return std::ranges::count(sample.ignoredLabels, aeroplane) > 0;
    };
    QCOMPARE(std::ranges::count_if(all.samples, ignores), 2 + 1);
    const Dataset dataset = opened("voc07/VOCdevkit");
    QVERIFY(dataset.multiLabel && !dataset.paperCrops && tests(dataset, "000001"));
    QCOMPARE(testing::labelsAt(dataset, "000001.jpg"), "dog+person");
    QCOMPARE(testing::sampleAt(dataset, "000001.jpg").box,
             QRectF(QPointF(7, 11), QPointF(352, 498)));
  }

  void readsBoxesAndParts() {
    const Dataset pets = opened("pet37");
    QCOMPARE(testing::sampleAt(pets, "Abyssinian_1.jpg").box,
             QRectF(QPointF(332, 71), QPointF(425, 158)));
    QCOMPARE(testing::sampleAt(pets, "Abyssinian_5.jpg").size, QSize(200, 150));
    QVERIFY(testing::pathsOf(pets.skipped).contains("images/Abyssinian_34.jpg"));

    const Dataset aircraft = listed("aircraft");
    QCOMPARE(testing::countsByClass(aircraft),
             (QMap<QString, int>{{"Boeing 707", 5}, {"Boeing 727", 2}}));
    QCOMPARE(testing::sampleAt(aircraft, "0056978.jpg").box,
             QRectF(QPointF(0, 128), QPointF(891, 436)));

    const Dataset birds = opened("cub200");
    const QString file = "Albatross_0046_18.jpg";
    const Sample& albatross = testing::sampleAt(birds, file);
    QVERIFY(birds.paperCrops && tests(birds, albatross.path));
    QCOMPARE(classCounts(birds), std::vector<int>(3, 12));
    QCOMPARE(albatross.box, QRectF(60, 27, 325, 304));
    QCOMPARE(albatross.parts.size(), 15U);
    QCOMPARE(albatross.parts.at(birds.partNames.indexOf("beak")), QPointF(312, 182));
    QVERIFY(!albatross.parts.front() && birds.partNames.contains("left eye"));
  }

  void recognizesLandUse21() {
    SKIP_WITHOUT_REAL_DATA("landuse21");
    const Dataset dataset = opened("../landuse21");
    QCOMPARE(dataset.benchmark, "LandUse-21");
    QCOMPARE(classCounts(dataset), std::vector<int>(21, 100));
  }
};

POOLBENCH_SUITE(BenchmarkSamplesTest)

}  // namespace poolbench

#include "benchmark_samples_test.moc"

#include <QDir>

#include "core/experiment/inspection.h"
#include "core/experiment/options.h"
#include "core/settings/presets.h"
#include "tests/core/experiment/scene_rig.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

const SceneRig& evaluationScenes() {
  static const SceneRig rig({.classes = 6, .imagesPerClass = 24, .side = 96});
  return rig;
}

void addFlatImage(const SceneRig& rig, const QString& name, QSize size, int grey) {
  QImage image(size, QImage::Format_RGB32);
  image.fill(QColor(grey, grey, grey));
  QDir().mkpath(QFileInfo(rig.path(name)).path());
  QVERIFY(image.save(rig.path(name)));
}

Doubles scoresOnAll(const SceneRig& rig, const QString& method, const Dataset& images) {
  Doubles scores;
  for (const Prediction& prediction :
       trainModel(rig.dataset, rig.settings(method), rig.scratch.cache, Job())
           .predict(images, Job()))
    scores.insert(scores.end(), prediction.scores.begin(), prediction.scores.end());
  return scores;
}

}  // namespace

class EvaluationTest : public QObject {
  Q_OBJECT

 private slots:
  void dimensionsAreThoseOfTableOne() {
    std::vector<std::int64_t> lengths;
    for (const char* name : {"llc", "ifv"}) {
      Settings settings = preset(name).settings;
      settings.set("descriptors.channels", "sift");
      for (const QString& layout : paperLayouts(settings))
        lengths.push_back(vectorLength(
            prepareExperiment(evaluationScenes().dataset, settings.set("pooling.layout", layout))));
    }
    std::vector<std::int64_t> printed{28,  42,  82,  38,  52,  92,  52,  66,  106,
                                      224, 256, 288, 384, 416, 448, 608, 640, 672};
    for (std::int64_t& length : printed) length *= 1024;
    QCOMPARE(lengths, printed);
  }

  void theLayoutVisiblyChangesTheAccuracy() {
    const SceneRig& rig = evaluationScenes();
    const QString method = "image.side=96 descriptors.xy=false protocol.splits=3 pooling.layout=";
    const double whole = meanAccuracy(rig.run(rig.prepare(method + "1x1")));
    const Experiment experiment = rig.prepare(method + "1x1+3x3@2x2+1x3");
    const RunResult pyramid = rig.run(experiment);
    qInfo("%.1f with one bin, %.1f with 13", whole, meanAccuracy(pyramid));
    QCOMPARE_GE(meanAccuracy(pyramid), whole + 10);
    QCOMPARE(pyramid.dimensions, 13 * 2 * 12 * 128);
    QCOMPARE(vectorLength(experiment), pyramid.dimensions);
  }

  void severalLabelsAnImageAreScoredByAveragePrecision() {
    const SceneRig& rig = evaluationScenes();
    const Experiment single = rig.prepare();
    const auto dataset = std::make_shared<Dataset>(*rig.dataset);
    dataset->multiLabel = true;
    dataset->classes << "first or second"
                     << "first, unless unsure";
    for (Sample& sample : dataset->samples) {
      const int label = sample.labels[0];
      if (label < 2) sample.labels.push_back(6);
      if (label == 0) sample.labels.push_back(7);
      if (label == 1) sample.ignoredLabels = {7};
    }
    const SplitResult before = rig.run(single).splits[0];
    const SplitResult after =
        rig.run(prepareExperiment(dataset, single.settings, single.splits)).splits[0];
    double joined = 0;
    double ignored = 0;
    for (std::size_t row = 0; row < after.images.size(); ++row) {
      QVERIFY(std::ranges::equal(std::span(before.scores).subspan(6 * row, 6),
                                 std::span(after.scores).subspan(8 * row, 6)));
      if (dataset->samples[after.images[row]].labels[0] != 1) continue;
      joined += after.scores[8 * row + 6] - after.scores[8 * row + 7];
      ignored += after.scores[8 * row + 7] - after.scores[8 * row];
    }
    QCOMPARE_GT(joined, 0);
    QCOMPARE_GT(ignored, 0);
    QCOMPARE_GE(after.accuracy, 50);
  }

  void aPartBinEqualsTheRectangleAroundThePart() {
    const SceneRig& rig = evaluationScenes();
    const auto scoresWithPartAt = [&](QPointF place) {
      const auto dataset = std::make_shared<Dataset>(*rig.dataset);
      dataset->partNames = QStringList{"seen", "hidden"};
      for (Sample& sample : dataset->samples)
        sample.parts = {QPointF(place.x() * sample.size.width(), place.y() * sample.size.height()),
                        std::nullopt};
      return allScores(
          rig.run(prepareExperiment(dataset, smallSettings("pooling.layout=1x1+parts+part:1:2"))));
    };
    const Doubles expected =
        allScores(rig.run(rig.prepare("pooling.layout=1x1+rect:0.25:0.5:0.25:0.25*2")));
    QCOMPARE_LE(largestGap(scoresWithPartAt({0.375, 0.625}), expected), 5e-3);
    QCOMPARE_GE(largestGap(scoresWithPartAt({0.7, 0.2}), expected), 0.05);
  }

  void inspectionShowsTheCountsAndTheNorms() {
    const SceneRig& rig = evaluationScenes();
    const Experiment experiment = rig.prepare("encoding.method=hard normalization.p=1");
    const std::vector<int> counts =
        descriptorCounts(experiment.settings, *rig.dataset, rig.dataset->samples[5],
                         layoutOf(experiment.settings).bins());
    QCOMPARE(counts[0], counts[1] + counts[2] + counts[3] + counts[4]);
    const BinNorms norms = binNorms(experiment, 5, rig.scratch.cache, Job()).at(0);
    QCOMPARE(norms.before, Doubles(counts.begin(), counts.end()));
    QCOMPARE_LE(largestGap(norms.after, {50, 12.5, 12.5, 12.5, 12.5}), 1e-9);
  }

  void hardImagesTrainAndPredict_data() { addEveryMethod(); }
  void hardImagesTrainAndPredict() {
    QFETCH(QString, method);
    SKIP_WITHOUT_REAL_DATA("odd-images/hard");
    if (method.contains("maps")) return;  // Maps stand in for the images.
    SceneRig rig({.classes = 2, .imagesPerClass = 4, .side = 64});
    int label = 0;
    for (const QFileInfo& file : QDir(realDataPath("odd-images/hard")).entryInfoList(QDir::Files))
      rig.add(file.filePath(), rig.dataset->classes[label++ % 2] + '/' + file.fileName());
    rig.open();
    QCOMPARE(std::ssize(rig.dataset->samples), 8 + label);
    QVERIFY(std::isfinite(sumOf(scoresOnAll(rig, method, *rig.dataset))));
    QVERIFY(std::isfinite(sumOf(
        allScores(rig.run(rig.prepare(method + " image.enlarge=false vocabulary.scope=split"))))));
  }

  void imagesThatAllLookTheSameScoreAlike_data() { addEveryMethod(); }
  void imagesThatAllLookTheSameScoreAlike() {
    QFETCH(QString, method);
    SceneRig rig;
    for (int image = 0; image < 12; ++image)
      addFlatImage(rig, QString("%1/%2.png").arg(image % 2).arg(image), {40 + image, 40 + image},
                   128);
    rig.open();
    const RunResult run = rig.run(rig.prepare(method + " vocabulary.scope=split"));
    QVERIFY(std::isfinite(sumOf(allScores(run))));
    if (!method.contains("lcs") && !method.contains("maps")) QCOMPARE(meanAccuracy(run), 50.0);
  }

  void copiesOfOnePictureAreRefusedWithTheCause() {
    SceneRig rig;
    for (int image = 0; image < 8; ++image)
      addFlatImage(rig, QString("%1/%2.png").arg(image % 2).arg(image), {40, 40}, 90);
    rig.open();
    const QString message = inputErrorOf([&] { rig.run(rig.prepare()); });
    QVERIFY2(message.contains("identical"), qPrintable(message));
  }

  void onePictureUnderTwoLabelsConvergesAtAHardMargin() {
    SceneRig rig({.classes = 3, .imagesPerClass = 6, .side = 64});
    const Sample twin = rig.dataset->samples[0];
    rig.add(rig.path(twin.path), rig.dataset->classes[(twin.labels[0] + 1) % 3] + "/twin.jpg");
    rig.open();
    for (const QString solver : {"dual", "sgd"}) {
      const Model model =
          trainModel(rig.dataset, smallSettings("classifier.cost=10 classifier.solver=" + solver),
                     rig.scratch.cache, Job());
      QVERIFY(model.converged());
      const std::vector<Prediction> predictions = model.predict(*rig.dataset, Job());
      for (std::size_t at = 0; at < predictions.size(); ++at) {
        const Sample& sample = rig.dataset->samples[at];
        if (sample.picture != twin.picture) QCOMPARE(predictions[at].label, sample.labels[0]);
      }
    }
  }

  void aGroupOfWindowsThatFitsNoPictureIsLeftOut() {
    const SceneRig rig({.classes = 2, .imagesPerClass = 6, .side = 64});
    const QString small = "image.side=200 image.enlarge=false descriptors.window=16";
    QVERIFY(allScores(rig.run(rig.prepare(small + "+96 descriptors.groups=2"))) ==
            allScores(runCold(rig.prepare(small))));
  }

  void theExtremesOfTheSettingsGiveFiniteScores() {
    const SceneRig rig({.classes = 2, .imagesPerClass = 6, .side = 64});
    for (const char* extreme : {"vocabulary.size=1",
                                "vocabulary.size=1 encoding.method=llc",
                                "descriptors.pca=1",
                                "descriptors.pca=1024",
                                "descriptors.contrast=1",
                                "descriptors.stride=256 vocabulary.size=2 vocabulary.scope=split",
                                "descriptors.window=4",
                                "pooling.layout=rect:0:0:0.01:0.01",
                                "pooling.layout=1x1@32x32+1x1*1000",
                                "pooling.power=0.05",
                                "pooling.operator=lp pooling.p=16",
                                "pooling.operator=gmp pooling.ridge=0.001",
                                "pooling.operator=gmp pooling.ridge=1e9",
                                "normalization.p=1000",
                                "normalization.w=1e6 classifier.cost=1e12",
                                "normalization.w=1e-6 classifier.cost=1e-12",
                                "encoding.method=sparse encoding.lambda=10",
                                "encoding.method=sparse encoding.lambda=0.001",
                                "encoding.method=soft encoding.softness=0.01",
                                "protocol.train=1"})
      QVERIFY2(std::isfinite(sumOf(allScores(rig.run(rig.prepare(extreme))))), extreme);
  }

  void settingsThatCannotWorkNameTheCause() {
    const SceneRig& rig = evaluationScenes();
    const std::pair<const char*, const char*> cases[] = {
        {"vocabulary.selection=discriminative encoding.method=ifv", "vocabulary.selection"},
        {"vocabulary.samples=100 vocabulary.size=200", "vocabulary.samples"},
        {"descriptors.stride=64 vocabulary.size=1000", "too few for 1000 words"},
        {"encoding.method=hard classifier.kernel=chi2 classifier.solver=sgd", "linear kernel"},
        {"encoding.method=ifv classifier.kernel=intersection", "negative"},
        {"encoding.method=none descriptors.pca=8 classifier.kernel=chi2", "negative"},
        {"pooling.search=bins classifier.solver=sgd", "pooling.search"},
        {"descriptors.window=128", "descriptors.window"},
        {"image.side=4096 descriptors.stride=1", "descriptors.stride"},
        {"vocabulary.size=1500 pooling.layout=32x32", "fewer bins"},
        {"pooling.layout=parts", "annotated parts"},
        {"protocol.train=1 classifier.cost=search", "validation"},
        {"protocol.train=1 pooling.search=layouts", "validation"},
        {"protocol.train=1 pooling.search=bins", "validation"},
        {"protocol.train=25", "25"}};
    for (const auto& failing : cases) {
      const QString message = inputErrorOf([&] { rig.run(rig.prepare(failing.first)); });
      QVERIFY2(message.contains(failing.second), qPrintable(failing.first + (": " + message)));
    }
  }

  void aSweepIsPreparedAsItsRunsAreAlone() {
    const SceneRig& rig = evaluationScenes();
    std::vector<Settings> runs;
    for (const char* change : {"protocol.seed=0", "protocol.seed=1", "normalization.p=1",
                               "protocol.train=3", "protocol.splits=1", "protocol.images=5"})
      runs.push_back(smallSettings(change));
    const std::vector<Experiment> together = prepareExperiments(rig.dataset, runs, Job());
    QCOMPARE(together.size(), runs.size());
    for (std::size_t run = 0; run < runs.size(); ++run)
      QVERIFY(together[run].identity == prepareExperiment(rig.dataset, runs[run]).identity);
  }
};

POOLBENCH_SUITE(EvaluationTest)

}  // namespace poolbench::testing

#include "evaluation_test.moc"

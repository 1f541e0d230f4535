#include <QDir>

#include "core/cache/archive.h"
#include "core/experiment/evaluation.h"
#include "core/experiment/kernel_export.h"
#include "core/experiment/models/model_data.h"
#include "tests/core/experiment/scene_rig.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

const SceneRig& modelScenes() {
  static const SceneRig rig({.classes = 3, .imagesPerClass = 10, .side = 64});
  return rig;
}

Doubles predictedScores(const Model& model, const Dataset& dataset,
                        const std::vector<int>& images) {
  const std::vector<Prediction> predictions = model.predict(dataset, Job());
  Doubles scores;
  for (const int image : images)
    scores.insert(scores.end(), predictions[image].scores.begin(), predictions[image].scores.end());
  return scores;
}

/// The header is a name of 16 bytes, a version of 8 and a checksum of 16.
QByteArray withFreshChecksum(const QByteArray& file) {
  return file.left(24) + toBytes(Digest::of(file.mid(40))) + file.mid(40);
}

}  // namespace

class ModelTest : public QObject {
  Q_OBJECT

 private slots:
  void aSavedModelPredictsAndExplainsWhatTheRunScored_data() { addEveryMethod(); }
  void aSavedModelPredictsAndExplainsWhatTheRunScored() {
    QFETCH(QString, method);
    const SceneRig& rig = modelScenes();
    const Experiment experiment = rig.prepare(method);
    const QString path = rig.scratch.folder.filePath("scenes.model");
    const Model cold = trainModel(experiment, 1, ScratchCache().cache, Job());
    cold.save(path);
    const Model model = Model::load(path);
    QVERIFY(learntBytes(model) == learntBytes(cold));
    QCOMPARE(model.classes(), rig.dataset->classes);
    QCOMPARE_LE(model.dimensions(), vectorLength(experiment));

    const SplitResult result = rig.run(experiment).splits[1];
    QVERIFY(result.converged);
    const Doubles scores = predictedScores(model, *rig.dataset, result.images);
    QCOMPARE_LE(largestGap(scores, doublesOf(result.scores)), 1e-4);

    const Explanation explanation = model.explain(*rig.dataset, result.images[0]);
    for (int label = 0; label < 3; ++label) {
      QCOMPARE(explanation.contributions[label].size(), explanation.bins.size());
      QCOMPARE_LE(std::abs(sumOf(doublesOf(explanation.contributions[label])) +
                           explanation.biases[label] - scores[label]),
                  1e-4);
    }
  }

  void theKernelFromGramMatricesIsThatOfTheNormalizedVectors() {
    const SceneRig& rig = modelScenes();
    for (const QString encoding : {"ifv", "soft"}) {
      for (const QString normalization :
           {"none", "global normalization.p=1", "separate normalization.p=3", "hierarchical",
            "pyramid normalization.p=inf"}) {
        const Experiment experiment =
            rig.prepare("pooling.layout=1x1+1x4@1x3*2 encoding.method=" + encoding +
                        " normalization.method=" + normalization);
        DoubleRows vectors;
        rig.train(experiment)
            .encode(*rig.dataset, Job(), [&](int /*sample*/, std::span<const float> vector) {
              vectors.push_back(doublesOf(vector));
            });
        // Two channels together have the norm w.
        if (normalization != "none")
          QCOMPARE_LE(
              std::abs(plainNorm(vectors[0], experiment.settings.number("normalization.p")) - 100),
              1e-3);
        Doubles actual, expected;
        visitKernelRows(
            experiment, 0, rig.scratch.cache, Job(), [&](int sample, std::span<const float> row) {
              actual.insert(actual.end(), row.begin(), row.begin() + 4);
              for (int column = 0; column < 4; ++column)
                expected.push_back(
                    inner(vectors[sample], vectors[experiment.splits[0].train[column]]));
            });
        QCOMPARE(std::ssize(actual), 30 * 4);
        QCOMPARE_LE(largestGap(actual, expected), 1e-5 * plainNorm(expected, INFINITY));
      }
    }
  }

  void addingAClassKeepsTheOldWords() {
    for (const QString method : {"hard classifier.kernel=intersection", "llc", "vlad", "ifv"}) {
      SceneRig rig({.classes = 3, .imagesPerClass = 8, .side = 64});
      const QString name = rig.dataset->classes[1];
      const QTemporaryDir aside;
      QVERIFY(QDir().rename(rig.path(name), aside.filePath(name)));
      rig.open();
      const Cache& cache = rig.scratch.cache;
      const Model old =
          trainModel(rig.dataset, smallSettings("encoding.method=" + method), cache, Job());
      const Dataset images = openImages({aside.path()}, cache, Job());
      addClass(old, name, images, cache, Job()).save(aside.filePath("grown.model"));
      const Model grown = Model::load(aside.filePath("grown.model"));
      QCOMPARE(grown.classes(), old.classes() + QStringList{name});
      for (int channel = 0; channel < 2; ++channel) {
        DoubleRows words = doubleRowsOf(grown.data().vocabularies.at(channel).words);
        QCOMPARE(std::ssize(words), method == "ifv" ? 12 : 14);
        words.resize(12);
        QVERIFY(words == doubleRowsOf(old.data().vocabularies[channel].words));
      }
      for (const Prediction& prediction : grown.predict(images, Job()))
        QCOMPARE(prediction.label, 2);
      QCOMPARE(grown.predict(*rig.dataset, Job())[0].label, rig.dataset->samples[0].labels[0]);

      QVERIFY(
          inputErrorOf([&] { addClass(grown, name, images, cache, Job()); }).contains("already"));
      QVERIFY(inputErrorOf([&] {
                addClass(old, old.classes()[0].toUpper(), images, cache, Job());
              }).contains("already"));
      QVERIFY(estimateAddClass(old, name, images, cache, Job()).seconds > 0);
      const QString gone = rig.dataset->pathOf(rig.dataset->samples[3]);
      QVERIFY(QFile::remove(gone));
      QVERIFY(inputErrorOf([&] { addClass(old, name, images, cache, Job()); }).contains(gone));
    }
  }

  void aPictureThatWasLearntJoinsANewClassOnlyAsAFurtherLabel() {
    const SceneRig& rig = modelScenes();
    const Cache& cache = rig.scratch.cache;
    const Sample& learnt = rig.dataset->samples[4];
    const QTemporaryDir aside;
    QVERIFY(QFile::copy(rig.dataset->pathOf(learnt), aside.filePath("copy")));
    const Dataset images = openImages({aside.path()}, cache, Job());
    const auto dataset = std::make_shared<Dataset>(*rig.dataset);
    const auto grow = [&] {
      const Model old = trainModel(dataset, smallSettings("encoding.method=hard"), cache, Job());
      return addClass(old, "new", images, cache, Job());
    };
    const QString refusal = inputErrorOf(grow);
    QVERIFY2(refusal.contains("/copy") && refusal.contains(learnt.path), qPrintable(refusal));

    dataset->multiLabel = true;
    const Model grown = grow();
    QCOMPARE(grown.trainingImages(), 30);
    QCOMPARE(grown.data().trainedOn.samples[4].labels, (std::vector{learnt.labels[0], 3}));
  }

  void aColdModelPoolsEachImageOnce() {
    const SceneRig rig({.classes = 2, .imagesPerClass = 6, .side = 48});
    const Experiment experiment = rig.prepare("encoding.method=ifv");
    rig.run(experiment);
    const Model warm = rig.train(experiment);
    const ScratchCache cold;
    bool removed = false;
    Job job;
    job.progress = [&](Progress progress) {
      if (progress.stage != Stage::Classify || removed) return;
      removed = QDir(rig.path()).removeRecursively() &&
                QDir(cold.cache.folder() + "/codes").removeRecursively();
    };
    const Model model = trainModel(experiment, 0, cold.cache, job);
    QVERIFY(removed && learntBytes(model) == learntBytes(warm));
  }

  void damagedAndNewerFilesAreRefusedByName() {
    const SceneRig& rig = modelScenes();
    const QString path = rig.scratch.folder.filePath("damaged.model");
    rig.train(rig.prepare("encoding.method=hard")).save(path);
    const QByteArray bytes = contentsOf(path);
    const auto errorOf = [&](const QByteArray& file) {
      overwrite(path, file);
      return inputErrorOf([&] { Model::load(path); });
    };
    QCOMPARE(errorOf(withFreshChecksum(bytes)), "");
    QVERIFY(errorOf(QByteArray(bytes).replace(16, 1, "\x7f")).contains("newer version"));
    QVERIFY(errorOf("not a model").contains(path));
    Random random(1);
    for (int trial = 0; trial < 50; ++trial) {
      QByteArray altered = bytes;
      const std::size_t place = 24 + random.below(bytes.size() - 24);
      altered[place] = static_cast<char>(altered[place] ^ 4);
      QVERIFY(errorOf(altered).contains(path));
      QVERIFY(errorOf(withFreshChecksum(bytes.left(place + 15))).contains(path));
    }
  }

  void aFileWrittenWronglyIsRefusedOrGivesFiniteScores() {
    const SceneRig rig({.classes = 2, .imagesPerClass = 2, .side = 32, .colour = false});
    Dataset one = *rig.dataset;
    one.samples.resize(1);
    const QString path = rig.scratch.folder.filePath("wrong.model");
    Random random(2);
    for (const QString method : {"ifv", "llc classifier.kernel=chi2"}) {
      trainModel(rig.dataset,
                 smallSettings("image.side=32 descriptors.channels=lcs descriptors.pca=3 "
                               "vocabulary.size=6 encoding.method=" +
                               method),
                 rig.scratch.cache, Job())
          .save(path);
      const QByteArray bytes = contentsOf(path);
      int refused = 0;
      for (int trial = 0; trial < 400; ++trial) {
        QByteArray altered = bytes;
        const auto byte = static_cast<char>(random.below(256));
        altered[40 + random.below(bytes.size() - 40)] = byte;
        overwrite(path, withFreshChecksum(altered));
        Doubles scores;
        const QString error =
            inputErrorOf([&] { scores = predictedScores(Model::load(path), one, {0}); });
        refused += error.isEmpty() ? 0 : 1;
        QVERIFY2(std::isfinite(sumOf(scores)), QByteArray::number(trial));
      }
      QVERIFY(refused > 0 && refused < 400);
    }
  }

  void numbersThatCannotBeUsedAreRefused_data() {
    QTest::addColumn<int>("array");
    QTest::addColumn<float>("value");
    QTest::newRow("a weight that is NaN") << 0 << NAN;
    QTest::newRow("an infinite bias") << 1 << INFINITY;
    QTest::newRow("an infinite variance") << 2 << INFINITY;
    QTest::newRow("a vanishing variance") << 2 << 1e-44F;
    QTest::newRow("a mean far outside the range") << 3 << 3e38F;
  }

  void numbersThatCannotBeUsedAreRefused() {
    QFETCH(int, array);
    QFETCH(float, value);
    const SceneRig& rig = modelScenes();
    const auto data =
        std::make_shared<ModelData>(rig.train(rig.prepare("encoding.method=ifv")).data());
    float* const arrays[] = {data->weights.data(), data->biases.data(),
                             data->vocabularies[0].variances.data(),
                             data->vocabularies[0].words.data()};
    arrays[array][0] = value;
    const QString path = rig.scratch.folder.filePath("numbers.model");
    Model(data).save(path);
    QVERIFY(inputErrorOf([&] { Model::load(path); }).contains("damaged"));
  }
};

POOLBENCH_SUITE(ModelTest)

}  // namespace poolbench::testing

#include "model_test.moc"

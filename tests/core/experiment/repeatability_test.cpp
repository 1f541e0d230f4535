#include <QDirIterator>

#include "tests/core/experiment/scene_rig.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

constexpr SyntheticOptions kFewGreyScenes{
    .classes = 3, .imagesPerClass = 10, .side = 64, .colour = false};

QStringList entriesOf(const Cache& cache, const QString& kind = {}) {
  QStringList paths;
  for (QDirIterator next(cache.folder() + '/' + kind, QDir::Files, QDirIterator::Subdirectories);
       next.hasNext();)
    paths << next.next();
  paths.sort();
  return paths;
}

}  // namespace

class RepeatabilityTest : public QObject {
  Q_OBJECT

 private slots:
  void threadsAndTheCacheChangeNothing_data() { addEveryMethod(); }
  void threadsAndTheCacheChangeNothing() {
    QFETCH(QString, method);
    static const SceneRig rig(kFewGreyScenes);
    const Experiment experiment = rig.prepare(method);
    const Doubles alone = allScores(runCold(experiment, {.threads = 1}));
    QVERIFY(allScores(runCold(experiment, {.threads = 2})) == alone);
    // This cache also holds what all earlier methods left in it.
    QVERIFY(allScores(evaluate(experiment, Scoring::Test, rig.scratch.cache, {.threads = 5})) ==
            alone);
    QVERIFY(allScores(rig.run(experiment)) == alone);
  }

  void everySettingReachesTheCacheKeys() {
    const SceneRig rig(kFewGreyScenes);
    const std::pair<const char*, const char*> variations[] = {
        {"encoding.method=ifv",
         "image.side=56 descriptors.stride=4 descriptors.window=16 descriptors.root=false "
         "descriptors.contrast=0.02 descriptors.pca=20 descriptors.xy=false vocabulary.size=9 "
         "vocabulary.samples=300 vocabulary.iterations=1 vocabulary.em_iterations=1 "
         "vocabulary.scope=split pooling.power=0.3 pooling.per_word=false descriptors.views=2 "
         "pooling.layout=1x1+2x2*2 "
         "normalization.p=1 classifier.cost=1e-6 protocol.seed=1"},
        {"descriptors.window=8+16", "descriptors.groups=2"},
        {"encoding.method=llc", "encoding.neighbours=2 encoding.method=sparse"},
        {"encoding.method=soft pooling.operator=lp",
         "encoding.softness=0.2 pooling.p=4 normalization.p=3"},
        {"encoding.method=sparse pooling.operator=gmp", "encoding.lambda=0.3 pooling.ridge=9"},
        {"encoding.method=hard classifier.kernel=chi2 classifier.cost=0.01",
         "classifier.kernel=intersection normalization.w=2 normalization.p=1 "
         "normalization.method=global pooling.layout=1x1+2x2*2"},
        {"encoding.method=hard vocabulary.selection=discriminative",
         "vocabulary.presence=4 vocabulary.passes=1 vocabulary.rule=literal"}};
    for (const auto& [base, changes] : variations) {
      const Doubles before = allScores(rig.run(rig.prepare(base)));
      for (const QString& change : QString(changes).split(' '))
        QVERIFY2(allScores(rig.run(rig.prepare(base + (' ' + change)))) != before,
                 qPrintable(change));
    }
  }

  void damagedOrDeletedEntriesAreRecomputed() {
    const SceneRig rig(kFewGreyScenes);
    Random random(1);
    for (const char* method :
         {"", "encoding.method=hard", "encoding.method=hard classifier.kernel=chi2"}) {
      const Experiment experiment = rig.prepare(method);
      const Doubles expected = allScores(rig.run(experiment));
      for (const char* kind : {"norms", "kernels", "vocabularies", ""}) {
        for (const QString& path : entriesOf(rig.scratch.cache, kind)) {
          QByteArray bytes = contentsOf(path);
          const std::size_t place = random.below(bytes.size());
          bytes[place] = static_cast<char>(~bytes[place]);
          if (place % 3 == 0)
            QVERIFY(QFile::remove(path));
          else
            overwrite(path, place % 3 == 1 ? bytes : bytes.left(place));
        }
        QVERIFY2(allScores(rig.run(experiment)) == expected, kind);
      }
    }
    const Experiment experiment = rig.prepare("vocabulary.scope=split");
    const QTemporaryDir folder;
    QVERIFY(allScores(evaluate(experiment, Scoring::Test, Cache(folder.path(), 1000), Job())) ==
            allScores(rig.run(experiment)));
  }

  void aSweepEqualsItsRunsDoneAlone() {
    const SceneRig rig(kFewGreyScenes);
    std::vector<Experiment> experiments;
    for (const char* change :
         {"", "encoding.method=hard", "pooling.layout=3x3@2x2", "normalization.p=1",
          "classifier.solver=sgd", "encoding.method=hard classifier.kernel=chi2", "pooling.power=1",
          "encoding.method=hard normalization.p=3", "vocabulary.scope=split", "protocol.splits=3",
          "", "pooling.search=bins pooling.budget=2 pooling.candidates=2x2"})
      experiments.push_back(rig.prepare(change));
    std::map<int, Doubles> scores;
    evaluate(experiments, Scoring::Test, rig.scratch.cache, Job(),
             {.runFinished = [&](int run, const RunResult& result) {
               scores[run] = allScores(result);
             }});
    for (int run = 0; run < std::ssize(experiments); ++run)
      QVERIFY2(scores[run] == allScores(runCold(experiments[run])), QByteArray::number(run));
  }

  void spillingChangesNoScoreAndTooLittleMemoryIsRefused() {
    const SceneRig rig(kFewGreyScenes);
    for (const char* method :
         {"", "classifier.solver=sgd", "encoding.method=hard classifier.kernel=chi2"}) {
      const Experiment experiment = rig.prepare(method);
      const ScratchCache empty;
      const Estimate roomy = estimate({&experiment, 1}, empty.cache, Job());
      const Job tight{.memoryBytes =
                          estimate({&experiment, 1}, empty.cache, {.memoryBytes = 1}).memoryBytes};
      QCOMPARE_GT(estimate({&experiment, 1}, empty.cache, tight).diskBytes, roomy.diskBytes);
      QVERIFY(allScores(runCold(experiment, tight)) == allScores(runCold(experiment)));
      QVERIFY(inputErrorOf([&] {
                runCold(experiment, {.memoryBytes = 1'000'000});
              }).contains("--memory"));
    }
  }

  void threadsGiveWayToTheMemoryLimit() {
    const SceneRig rig(kFewGreyScenes);
    const Experiment experiment = rig.prepare();
    const Job crowded{.threads = 64, .memoryBytes = 400'000'000};
    QCOMPARE_LE(estimate({&experiment, 1}, rig.scratch.cache, crowded).memoryBytes,
                crowded.memoryBytes);
    QVERIFY(allScores(runCold(experiment, crowded)) == allScores(runCold(experiment)));
  }

  void theEstimateCountsHistogramKernels() {
    const SceneRig rig(kFewGreyScenes);
    const auto diskFor = [&](const QString& p) {
      const Experiment experiment =
          rig.prepare("encoding.method=hard classifier.kernel=chi2 normalization.p=" + p);
      return estimate({&experiment, 1}, rig.scratch.cache, Job()).diskBytes;
    };
    rig.run(rig.prepare("encoding.method=hard classifier.kernel=chi2 normalization.p=1"));
    QCOMPARE(diskFor("1"), 0);
    QCOMPARE(diskFor("2"), sizeof(float) * 30 * 30);
  }

  void aRenamedFileCostsNothingAndAnEditedOneIsNoticed() {
    SceneRig rig(kFewGreyScenes);
    const Experiment first = rig.prepare();
    const Doubles scores = allScores(rig.run(first));
    const auto computed = [&] {
      return entriesOf(rig.scratch.cache, "codes") + entriesOf(rig.scratch.cache, "kernels") +
             entriesOf(rig.scratch.cache, "vocabularies");
    };
    const QStringList entries = computed();
    const QString image = rig.path(rig.dataset->samples[0].path);
    const QString renamed = QFileInfo(image).path() + "/renamed.jpg";
    QVERIFY(QFile::rename(image, renamed));
    rig.open();
    const Experiment second = rig.prepare();
    QVERIFY(second.identity == first.identity);
    QVERIFY(allScores(rig.run(second)) == scores);
    QCOMPARE(computed(), entries);

    QVERIFY(QImage(renamed).mirrored().save(renamed));
    QVERIFY(inputErrorOf([&] { runCold(second); }).contains("renamed.jpg"));
    rig.open();
    const Experiment third = rig.prepare();
    QVERIFY(third.identity != first.identity);
    QVERIFY(allScores(rig.run(third)) != scores);
    QVERIFY(allScores(rig.run(third)) == allScores(runCold(third)));
  }

  void aCancelledRunLeavesASoundCache() {
    const SceneRig rig(kFewGreyScenes);
    const Experiment experiment = rig.prepare();
    const Doubles expected = allScores(rig.run(experiment));
    for (const Stage stage : {Stage::Vocabulary, Stage::Features, Stage::Kernel, Stage::Classify}) {
      const ScratchCache scratch;
      std::stop_source source;
      const Job job{.stop = source.get_token(), .progress = [&](Progress done) {
                      if (done.stage == stage) source.request_stop();
                    }};
      QVERIFY_THROWS_EXCEPTION(Cancelled, evaluate(experiment, Scoring::Test, scratch.cache, job));
      QVERIFY(allScores(evaluate(experiment, Scoring::Test, scratch.cache, Job())) == expected);
    }
  }
};

POOLBENCH_SUITE(RepeatabilityTest)

}  // namespace poolbench::testing

#include "repeatability_test.moc"

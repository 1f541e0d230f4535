#include <hwy/targets.h>

#include <QDir>

#include "tests/core/experiment/scene_rig.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

Doubles encodedBy(const Model& model, const Dataset& images) {
  Doubles all;
  model.encode(images, Job(), [&](int /*sample*/, std::span<const float> vector) {
    all.insert(all.end(), vector.begin(), vector.end());
  });
  return all;
}

}  // namespace

class SimdTargetsTest : public QObject {
  Q_OBJECT

 private slots:
  void cleanup() { hwy::SetSupportedTargetsForTest(0); }

  void everyTargetGivesTheSameAnswer_data() { addEveryMethod(); }
  void everyTargetGivesTheSameAnswer() {
    QFETCH(QString, method);
    static const SceneRig rig({.classes = 3, .imagesPerClass = 6, .side = 64});
    const Experiment experiment = rig.prepare(method + " protocol.splits=1 vocabulary.size=40");
    const Model model = rig.train(experiment);
    const Doubles vectors = encodedBy(model, *rig.dataset);
    const Doubles scores = allScores(rig.run(experiment));

    QSet<std::size_t> dispatched;
    std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    std::erase(targets, HWY_SSSE3);  // The core is not built for it.
    for (const std::int64_t target : targets) {
      hwy::SetSupportedTargetsForTest(target);
      const double similarity = cosine(encodedBy(model, *rig.dataset), vectors);
      dispatched << hwy::GetChosenTarget().GetIndex();
      // Fitting magnifies a last bit, so the vocabulary stays and all after it is done again.
      const ScratchCache scratch;
      for (const QFileInfo& entry :
           QDir(rig.scratch.cache.folder() + "/vocabularies").entryInfoList(QDir::Files))
        overwrite(scratch.folder.filePath("vocabularies/" + entry.fileName()),
                  contentsOf(entry.filePath()));
      const double gap =
          largestGap(allScores(evaluate(experiment, Scoring::Test, scratch.cache, Job())), scores);
      qInfo("%s: cosine %.7f, scores within %.5f", hwy::TargetName(target), similarity, gap);
      QCOMPARE_GE(similarity, 0.9999);
      QCOMPARE_LE(gap, 0.02);
    }
    QCOMPARE(dispatched.size(), std::ssize(targets));
  }

  void everyTargetFitsTheSameWords() {
    Random random(1);
    const Matrix sample = pointsAround(uniformMatrix(40, 37, random), 2000, 0.2, random);
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (const Encoding method : {Encoding::Hard, Encoding::Sparse, Encoding::Fisher}) {
      const DoubleRows expected = doubleRowsOf(vocabularyOf(sample, 12, method).words);
      for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        const DoubleRows words = doubleRowsOf(vocabularyOf(sample, 12, method).words);
        for (int word = 0; word < 12; ++word)
          QCOMPARE_LE(largestGap(words[word], expected[word]), 2e-3);
      }
    }
  }
};

POOLBENCH_SUITE(SimdTargetsTest)

}  // namespace poolbench::testing

#include "simd_targets_test.moc"

#include <QDir>

#include "tests/core/experiment/scene_rig.h"
#include "tests/support/suite.h"

namespace poolbench::testing {

class LopsidedTest : public QObject {
  Q_OBJECT

 private slots:
  // With uncorrected biases nearly every image goes to the large class, which scores under 60.
  void aLargeClassDoesNotSwallowTheSmallOnes() {
    SKIP_WITHOUT_REAL_DATA("scene15");
    SceneRig rig;
    for (const auto& [name, count] : {std::pair{"Bedroom", 6}, {"Coast", 60}, {"Forest", 8}}) {
      const QDir folder(realDataPath("scene15") + '/' + name);
      for (const QString& file : folder.entryList(QDir::Files).first(count)) {
        rig.add(folder.filePath(file), name + ('/' + file));
      }
    }
    rig.open();
    for (const char* solver : {"dual", "sgd"}) {
      Settings settings;
      settings.set("protocol.splits", "3")
          .set("vocabulary.samples", "10000")
          .set("classifier.solver", solver);
      QCOMPARE_GE(meanAccuracy(rig.run(prepareExperiment(rig.dataset, settings))), 85);
    }
  }
};

POOLBENCH_SUITE(LopsidedTest)

}  // namespace poolbench::testing

#include "lopsided_test.moc"

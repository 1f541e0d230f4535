#include "tests/app/program.h"

namespace poolbench::testing {

/// Files that version 0.1 wrote from the built-in sample, which every later version must open.
class ReleasesTest : public QObject {
  Q_OBJECT

  Program program_;

 private slots:
  void initTestCase() {
    for (const QFileInfo& file :
         QDir(sourcePath("tests/app/fixtures/0.1")).entryInfoList(QDir::Files)) {
      program_.write(file.fileName(), program_.read(file.filePath()));
    }
  }

  void itsWorkspaceOpens() {
    QCOMPARE(program_.run("runs --workspace . --json").ofRuns("mean"), QJsonArray({75, 81.25}));
    const QJsonObject compared = program_.run("compare 1 2 --workspace . --json").json();
    QVERIFY(compared["fixed"] == 7 && compared["broken"] == 4);
  }

  void itsSettingsFileOpens() {
    QVERIFY(program_.run("options --toml --config settings.toml")
                .out.startsWith("pooling.layout = [\"1x1\", \"2x2\"]"));
  }

  void itsModelPredicts() {
    VERIFY_DONE(program_.run("check"));
    int correct = 0;
    for (const QJsonValue image : program_.run("predict sample.model workspace/sample --json")
                                      .json()
                                      .value("predictions")
                                      .toArray()) {
      correct += image["path"].toString().contains('/' + image["label"].toString() + '/');
    }
    // It got 189 of the 240 when it was written, and chance is 40.
    QVERIFY2(correct >= 170, qPrintable(QString::number(correct)));
  }
};

}  // namespace poolbench::testing

using poolbench::testing::ReleasesTest;
POOLBENCH_SUITE(ReleasesTest)
#include "releases_test.moc"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>

#include "tests/ui/reports/view_helpers.h"
#include "ui/models/models_view.h"
#include "ui/plots/chart_view.h"

namespace poolbench {

/// The Vocabulary, Models and Reproduce views, on real runs.
class PaperViewsTest : public QObject {
  Q_OBJECT

  static void dropOnModel(testing::WindowRig& rig, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    auto* view = rig.window().findChild<ModelsView*>();
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(view, &enter);
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(view, &drop);
  }

 private slots:
  void eachGroupOfWindowsShowsItsOwnWords() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    Settings settings = rig.session().settings();
    settings.set("descriptors.channels", "sift").set("descriptors.window", "8+16");
    rig.session().edit(settings.set("descriptors.groups", "2"), {});
    rig.session().showView(View::Vocabulary);
    rig.click("showWords");
    EVENTUALLY(testing::rowsIn(rig, "words") > 0);
    auto& channels = rig.get<QComboBox>("wordChannel");
    const QSignalSpy shown(rig.get<QTableView>("words").model(), &QAbstractItemModel::modelReset);
    QTest::keyClick(&channels, Qt::Key_Down);
    EVENTUALLY(!shown.isEmpty());
    QCOMPARE(channels.currentIndex(), 1);
  }

  void showsTheWordsAndTheirSelection() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    Settings settings = rig.session().settings();
    settings.set("encoding.method", "hard").set("vocabulary.selection", "discriminative");
    rig.session().edit(settings.set("vocabulary.size", "20"), {});
    rig.session().showView(View::Vocabulary);
    rig.click("showWords");
    EVENTUALLY(testing::rowsIn(rig, "words") == 20);
    QVERIFY(testing::cellIn(rig, "words", 0, 1).toDouble() >
            testing::cellIn(rig, "words", 19, 1).toDouble());
    QVERIFY(testing::rowsIn(rig, "nearestPatches") > 0);
    EVENTUALLY(rig.text("occurrences").section(": ", -1).toInt() > 0);

    rig.session().edit(settings.set("pooling.layout", "1x1"), {});
    QVERIFY(rig.text("vocabularyState").startsWith("20 words"));
    rig.session().edit(settings.set("vocabulary.size", "10"), {});
    QVERIFY(rig.text("vocabularyState").contains("have changed"));
    rig.click("updateWords");
    EVENTUALLY(testing::rowsIn(rig, "words") == 10);

    rig.clickRow("words", 0);
    rig.press(Qt::Key_Tab, Qt::ControlModifier);
    QCOMPARE(testing::cellIn(rig, "passes", 0, 1), "20");
    rig.clickRow("passes", 4);
    QCOMPARE(rig.get<ChartView>("passChart").chart().series[0].points.size(), 10U);
  }

  void trainsSavesGrowsAndClassifies() {
    testing::WindowRig rig;
    QDir scenes(rig.path("scenes"));
    const QStringList classes = scenes.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    QVERIFY(scenes.rename(classes.last(), rig.path("extra")));
    QVERIFY(rig.openScenes());
    rig.session().edit(Settings(rig.session().settings())
                           .set("encoding.method", "hard")
                           .set("vocabulary.size", "40"),
                       {});
    rig.session().showView(View::Models);
    rig.click("trainModel");
    EVENTUALLY(rig.text("modelSummary").startsWith("5 classes, 60 training images"));

    dropOnModel(rig, scenes.filePath(classes.first()));
    EVENTUALLY(testing::rowsIn(rig, "predictions") == 12);
    QCOMPARE(testing::cellIn(rig, "predictions", 0, 0), classes.first());
    EVENTUALLY(testing::rowsIn(rig, "contributions") == 2 + 8);
    QVERIFY(testing::unexplainedShare(rig.get<QAbstractItemView>("contributions")) < 0.006);

    testing::WindowRig::answerDialog(rig.path("extra"), [&] { rig.click("addClass"); });
    EVENTUALLY(rig.text("modelSummary").startsWith("6 classes, 72 training images"));
    testing::WindowRig::answerDialog(rig.path("grown.model"), [&] { rig.click("saveModel"); });
    EVENTUALLY(ModelHolder::of(rig.session()).saved());

    rig.restart();
    rig.session().showView(View::Models);
    dropOnModel(rig, rig.path("grown.model"));
    EVENTUALLY(rig.text("modelSummary").startsWith("6 classes"));
    dropOnModel(rig, rig.path("extra"));
    EVENTUALLY(testing::cellIn(rig, "predictions", 0, 0) == "extra");
    QCOMPARE(testing::exported(rig, "predictions", "a.csv").count('\n'), 1 + 12);
    const QByteArray vectors = testing::exported(rig, "vectors", "a.svm");
    QVERIFY(vectors.startsWith("6 ") && vectors.count('\n') == 12);
  }

  void saysWhatAListMeansAndWhatLacksABox() {
    testing::WindowRig rig;
    const QDir scenes(rig.path("scenes"));
    QString list = "path,label,box,case_id,age\n";
    for (const QString& name : scenes.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      for (const QFileInfo& image : QDir(scenes.filePath(name)).entryInfoList(QDir::Files)) {
        list += QString("%1,%2,2 2 30 30,%1,1\n").arg(image.filePath(), name);
        QFile::copy(image.filePath(), rig.path("loose.png"));
      }
    }
    QFile file(rig.path("list.csv"));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(list.toUtf8()) > 0 && file.flush());
    QVERIFY(rig.open(file.fileName()));
    rig.session().showView(View::Dataset);
    EVENTUALLY(rig.text("datasetSummary").contains("Groups: 72, from the column \"case_id\""));
    QVERIFY(rig.text("datasetSummary").contains("Ignored columns: age"));

    rig.session().showView(View::Models);
    rig.click("trainModel");
    EVENTUALLY(rig.text("modelSummary").startsWith("6 classes"));
    testing::WindowRig::answerDialog(rig.path("a.model"), [&] { rig.click("saveModel"); });
    EVENTUALLY(ModelHolder::of(rig.session()).saved());
    dropOnModel(rig, rig.path("loose.png"));
    EVENTUALLY(rig.text("notice").contains("No box is known for 1 of 1"));
  }

  void fillsAPapersTableAsItsRunsFinish() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.session().showView(View::Reproduce);
    EVENTUALLY(testing::rowsIn(rig, "reproduction") == 18);
    testing::chooseEntry(rig, "paperTable", "table5");
    rig.type("overrides", "image.sid=64");
    EVENTUALLY(testing::rowsIn(rig, "reproduction") < 0);
    QVERIFY(!rig.get("runReproduction").isEnabled());

    rig.type("overrides", "encoding.method=ifv image.side=64 vocabulary.size=4 protocol.splits=2");
    EVENTUALLY(rig.text("reproductionState").startsWith("0 of 4 runs"));
    rig.click("runReproduction");
    EVENTUALLY(rig.text("reproductionState") == "4 of 4 runs are done.");
    QCOMPARE(testing::cellIn(rig, "reproduction", 3, 0), "IFV + GRSP + HFN");
    QCOMPARE(testing::cellIn(rig, "reproduction", 3, 1).section(' ', 0, 0),
             decimalText(rig.storedRuns().back().mean));
    QVERIFY(!rig.get("runReproduction").isEnabled());
  }
};

POOLBENCH_SUITE(PaperViewsTest);

}  // namespace poolbench

#include "paper_views_test.moc"

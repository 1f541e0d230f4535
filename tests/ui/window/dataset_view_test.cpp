#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QTextDocumentFragment>

#include "tests/ui/window/window_rig.h"

namespace poolbench {

class DatasetViewTest : public QObject {
  Q_OBJECT

  static int rows(testing::WindowRig& rig, const QString& view) {
    return rig.get<QAbstractItemView>(view).model()->rowCount();
  }

 private slots:
  void filtersByClassSplitAndName() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.press(Qt::Key_2, Qt::ControlModifier);
    EVENTUALLY(rows(rig, "images") == 72);
    rig.clickRow("classes", 1);
    rig.clickRow("classes", 3, Qt::ControlModifier);
    EVENTUALLY(rows(rig, "images") == 24);
    QTest::keyClicks(&rig.get("splitSide"), "Test");
    EVENTUALLY(rows(rig, "images") == 12);
    rig.session().edit(Settings(rig.session().settings()).set("protocol.train", "4"), {});
    EVENTUALLY(rows(rig, "images") == 16);

    rig.clickRow("images", 9);
    const int image = rig.session().currentImage();
    QVERIFY(std::ranges::binary_search(rig.bench().draft.experiment()->splits[0].test, image));
    rig.type("nameFilter", rig.session().dataset()->samples[image].path.toUpper());
    EVENTUALLY(rows(rig, "images") == 1);
    rig.clickRow("images", 0);
    rig.press(Qt::Key_Return);
    QCOMPARE(rig.window().view(), View::Editor);
    QCOMPARE(rig.session().currentImage(), image);
  }

  void listsSkippedFilesAndDuplicatesWithNamesAsText() {
    testing::WindowRig rig;
    const QDir scenes(rig.path("scenes"));
    const QStringList classes = scenes.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    const QFileInfo original = QDir(scenes.filePath(classes[0])).entryInfoList(QDir::Files).front();
    QVERIFY(QFile::copy(original.filePath(), scenes.filePath(classes[1] + "/<b>copy.png")));
    QFile broken(scenes.filePath(classes[2] + "/<i>broken.png"));
    QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("no picture") > 0 && broken.flush());

    QVERIFY(rig.openScenes());
    QVERIFY(rig.text("notice").contains("skipped: 1"));
    rig.press(Qt::Key_2, Qt::ControlModifier);
    auto& tabs = rig.get<QTabWidget>("datasetTabs");
    EVENTUALLY(tabs.tabText(1) == "Duplicates (1)");
    tabs.setCurrentIndex(1);
    QCOMPARE(rows(rig, "duplicates"), 2);
    tabs.setCurrentIndex(2);
    const QModelIndex file = rig.get<QAbstractItemView>("skipped").model()->index(0, 0);
    QVERIFY(file.data().toString().endsWith("<i>broken.png"));
    QCOMPARE(QTextDocumentFragment::fromHtml(file.data(Qt::ToolTipRole).toString()).toPlainText(),
             file.data().toString());
  }

  void aMissingFolderIsNamedAndTheOpenDatasetStays() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.drop(rig.path("<u>gone"));
    EVENTUALLY(rig.text("notice").contains("<u>gone"));
    QCOMPARE(rig.get<QLabel>("notice").textFormat(), Qt::PlainText);
    QCOMPARE(rig.session().dataset()->samples.size(), 72u);
  }

  void thumbnailsAreDecodedInTheBackground() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    const Dataset& dataset = *rig.session().dataset();
    Thumbnails& thumbnails = rig.session().thumbnails();
    QVERIFY(thumbnails.get(dataset, 5, 32).isNull());
    EVENTUALLY(!thumbnails.get(dataset, 5, 32).isNull());
    const QImage expected = readPicture(dataset.pathOf(dataset.samples[5]), {.side = 32}).toImage();
    QCOMPARE(thumbnails.get(dataset, 5, 32).toImage().convertToFormat(expected.format()), expected);
  }
};

POOLBENCH_SUITE(DatasetViewTest)

}  // namespace poolbench

#include "dataset_view_test.moc"

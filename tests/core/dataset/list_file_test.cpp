#include <QStringEncoder>

#include "core/compute/random.h"
#include "core/dataset/splits.h"
#include "core/dataset/units.h"
#include "tests/support/dataset_fixtures.h"
#include "tests/support/suite.h"

namespace poolbench {

class ListFileTest : public QObject {
  Q_OBJECT

  static constexpr const char* kFullList =
      "path,label,split,group,x,y,width,height\n"
      "im/1.jpg,cat,train,p1,1.5,2,20,10\n"
      "im/2.jpg,café,train,p2,,,,\n"
      "\"im/a, \"\"b\"\".jpg\",cat,val,p3,0,0,40,30\n"
      "im/4.jpg,café,test,p4,5,5,10,10\n";

  Dataset open(const QByteArray& text) const {
    folder_.write("list.csv", text);
    return folder_.open("list.csv");
  }

  testing::DatasetFolder folder_;

 private slots:
  void initTestCase() {
    for (const char* name : {"1", "2", "a, \"b\"", "4", "with space"}) {
      folder_.addImage(QString("im/%1.jpg").arg(name));
    }
  }

  void readsEveryColumn() {
    const Dataset dataset = open(kFullList);
    QCOMPARE(dataset.layout, "list");
    QCOMPARE(testing::countsByClass(dataset), (QMap<QString, int>{{"café", 2}, {"cat", 2}}));
    QVERIFY(dataset.paperCrops && !dataset.multiLabel && dataset.skipped.empty());
    QCOMPARE(testing::sampleAt(dataset, "1.jpg").box, QRectF(1.5, 2, 20, 10));
    QCOMPARE(testing::sampleAt(dataset, "1.jpg").group, "p1");
    QVERIFY(!testing::sampleAt(dataset, "2.jpg").box);
    const Split& split = dataset.givenSplits.at(0);
    QCOMPARE(testing::pathsOf(dataset, split.train), (QStringList{"im/1.jpg", "im/2.jpg"}));
    QCOMPARE(testing::pathsOf(dataset, split.validation), QStringList{"im/a, \"b\".jpg"});
    QCOMPARE(testing::pathsOf(dataset, split.test), QStringList{"im/4.jpg"});
    QCOMPARE(folder_.open().fingerprint, dataset.fingerprint);
  }

  void readsItAsPeopleSaveIt_data() {
    QTest::addColumn<QByteArray>("text");
    const auto full = [] { return QByteArray(kFullList); };
    QTest::newRow("Windows") << "\xef\xbb\xbf" + full().replace('\n', "\r\n").replace('/', '\\');
    QTest::newRow("old Mac") << full().replace('\n', '\r').chopped(1);
    QTest::newRow("title") << "My 5\" photos,,\n,,\n\n" + full() + ",,,\n\n";
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    QTest::newRow("Unicode text") << QByteArray(
        utf16(QString::fromUtf8(full().replace(',', '\t').replace("a\t ", "a, "))));
    QTest::newRow("European, reordered") << QByteArray(
        "sep=;\nNote; Class ;File Name;Patient ID;SET;xmin;ymin;xmax;ymax;\n"
        "\"two\nlines\";Café;im/4.jpg;P4;Testing;5;5;15;15;\n"
        ";café ;./im/2.jpg;p2;TRAIN\n"
        ";cat;im/a, \"b\".jpg;p3;validation;0;0;40;30\n"
        ";cat;im/1.jpg;p1;train;1,5;2;21,5;12\n");
  }

  void readsItAsPeopleSaveIt() {
    QFETCH(QByteArray, text);
    QCOMPARE(open(text).fingerprint, open(kFullList).fingerprint);
  }

  void needsNoHeaderForPathAndLabel() {
    const Digest expected = open("path,label\nim/1.jpg,a b\nim/with space.jpg,c").fingerprint;
    QCOMPARE(open("im/1.jpg;a b\nim/with space.jpg;c").fingerprint, expected);
    QCOMPARE(open("im/1.jpg a b\nim/with space.jpg  c").fingerprint, expected);
    QCOMPARE(open("Foto,Art\nim/1.jpg,a b\nim/with space.jpg,c").fingerprint, expected);
  }

  void readsSeveralLabels() {
    const Dataset dataset = open("path,label\nim/1.jpg,sky;sea\nim/2.jpg,sea");
    QVERIFY(dataset.multiLabel);
    QCOMPARE(testing::labelsAt(dataset, "1.jpg"), "sea+sky");
    for (const char* text : {"path,labels\nim/1.jpg,\"sky, sea\"\nim/2.jpg,sea",
                             "path,label1,label2\nim/1.jpg,sky,sea\nim/2.jpg,sea",
                             "path,label\nim/1.jpg,sky\nim/2.jpg,sea\nim/1.jpg,sea"}) {
      QCOMPARE(open(text).fingerprint, dataset.fingerprint);
    }
    QVERIFY(!open("path,label\nim/1.jpg,\"tench, a fish\"\nim/2.jpg,sea").multiLabel);
  }

  void reportsWhatItLeavesOut() {
    const Dataset dataset = open(
        "path,label,split,group,box\ngone.jpg,a,train\nim/1.jpg,b,train,p\nim/2.jpg,c,test,p\n"
        "im/4.jpg,,train\nim/with space.jpg,b,train,,50 0 9 9\nim/4.jpg,c,,,1 1 5 5");
    QCOMPARE(testing::pathsOf(dataset.skipped),
             (QStringList{"gone.jpg", "im/4.jpg", "im/with space.jpg"}));
    QCOMPARE(testing::labelsAt(dataset, "1.jpg"), "b");
    QCOMPARE(testing::pathsOf(dataset.withheld), (QStringList{"im/1.jpg", "im/4.jpg"}));
    QVERIFY(dataset.givenSplits.at(0).train.empty());
  }

  void blankRowsTrainBesideTestRows() {
    const Dataset dataset =
        open("path,label,split\nim/1.jpg,a,\nim/2.jpg,b,\nim/4.jpg,a,test\nim/4.jpg,a,");
    const Split& split = dataset.givenSplits.at(0);
    QCOMPARE(testing::pathsOf(dataset, split.train), (QStringList{"im/1.jpg", "im/2.jpg"}));
    QCOMPARE(testing::pathsOf(dataset, split.test), QStringList{"im/4.jpg"});
    QVERIFY(dataset.withheld.empty());
    QVERIFY(dataset.notes.value(0).contains("no image of 1 of the 2 classes (b)"));

    const Dataset tests = open("path,label,split\nim/1.jpg,a,test\nim/2.jpg,b,test");
    QVERIFY(hasOwnSplit(tests));
    QVERIFY(testing::inputErrorOf([&] {
              makeSplits(tests, {.official = true});
            }).contains("holds out every image"));
  }

  void findsGroupsUnderTheirUsualNames() {
    for (const QString name : {"patient_no", "case_id", "Groups", "group_name", "Subject Nr."}) {
      const Dataset dataset = open(
          ("path,label,age," + name + "\nim/1.jpg,a,1,p\nim/2.jpg,b,2,q\nim/4.jpg,b,3,p").toUtf8());
      QCOMPARE(distinctGroups(dataset), 2);
      QCOMPARE(dataset.groupColumn, name);
      QCOMPARE(dataset.ignoredColumns, QStringList{"age"});
    }
    QCOMPARE(open("path,label,group_name,patient_no\nim/1.jpg,a,g,p").groupColumn, "patient_no");
  }

  void namesTheRowThatGivesASecondLabel() {
    const Dataset dataset = open("path,label\nim/1.jpg,sky\nim/2.jpg,sea\nim/1.jpg,sea");
    QVERIFY(dataset.notes.value(0).contains("line 4 gives im/1.jpg a second label"));
  }

  void namesTheLineAndTheCause_data() {
    QTest::addColumn<QByteArray>("text");
    const auto row = [](const QByteArray& text, const char* cause) {
      QTest::newRow(cause) << text;
    };
    row("a,b,c\nim/1.jpg,x,y", "columns path and label");
    row("path,label\n\nim/1.jpg,\"cat", "line 3: a quotation mark");
    row("path,label\nim/1.jpg,cat,dog", "line 2: there are more cells");
    row("path,label,label\nim/1.jpg,a,b", "two columns");
    row("path,label,split\nim/1.jpg,cat,1", "line 2: the split \"1\"");
    row("path,label,split\nim/1.jpg,a,train\nim/2.jpg,b,", "line 3: the split is blank");
    row("path,label,x,y,width\nim/1.jpg,cat,1,1,1", "line 1: a box needs");
    row("path;label;x;y;w;h\nim/1.jpg;cat;1,234;1;9;9", "decimals or thousands");
    row("path,label,box\nim/1.jpg,cat,0.1 0.1 0.5 0.5", "pixels");
    row("path,label,box\nim/1.jpg,cat,1 1 nan 5", "\"nan\" is not a number");
    row("path,label,group\nim/1.jpg,a,p\nim/1.jpg,b,q", "line 3: im/1.jpg is in another group");
    row("path,label\nim/1.jpg,caf\xe9\n", "UTF-8");
  }

  void namesTheLineAndTheCause() {
    QFETCH(QByteArray, text);
    const QString cause = QTest::currentDataTag();
    const QString message = testing::inputErrorOf([&] { open(text); });
    QVERIFY2(message.contains(cause) && message.contains("list.csv"), qPrintable(message));
  }

  void survivesRandomEdits() {
    Random random(5);
    const QByteArray alphabet(",;\t|\"\n\r .-e9x/\\\0\xff", 17);
    int opened = 0;
    for (int trial = 0; trial < 400; ++trial) {
      QByteArray text = kFullList;
      for (std::size_t edits = 1 + random.below(2); edits > 0; --edits) {
        const qsizetype at = random.below(text.size());
        const qsizetype length = random.below(12);
        text.replace(at, length, alphabet.mid(random.below(alphabet.size()), 1));
      }
      const QString failure = testing::inputErrorOf([&] {
        const Dataset dataset = open(text);
        ++opened;
        for (const Sample& sample : dataset.samples) {
          QVERIFY(sample.labels.size() == 1 || dataset.multiLabel);
          QVERIFY(!sample.box || sample.box->isValid());
        }
      });
      QVERIFY2(failure.isEmpty() || failure.contains("list.csv"), qPrintable(failure));
    }
    QVERIFY(opened > 10 && opened < 400);
  }
};

POOLBENCH_SUITE(ListFileTest)

}  // namespace poolbench

#include "list_file_test.moc"

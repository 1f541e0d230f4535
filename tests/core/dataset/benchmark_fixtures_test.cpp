#include <matio.h>

#include "core/compute/random.h"
#include "core/dataset/files.h"
#include "tests/support/dataset_fixtures.h"
#include "tests/support/suite.h"

namespace poolbench {

/// Layouts written from their descriptions.
class BenchmarkFixturesTest : public QObject {
  Q_OBJECT

  using Folder = testing::DatasetFolder;
  using Counts = QMap<QString, int>;

  static matvar_t* matRow(const char* name, matio_classes kind, matio_types type, void* values,
                          std::size_t count) {
    std::size_t shape[]{1, count};
    return Mat_VarCreate(name, kind, type, 2, shape, values, 0);
  }

  static matvar_t* matNumbers(const char* name, std::vector<double> values) {
    return matRow(name, MAT_C_DOUBLE, MAT_T_DOUBLE, values.data(), values.size());
  }

  static matvar_t* matFileList(QString path) {
    matvar_t* cell = matRow(nullptr, MAT_C_CHAR, MAT_T_UINT16, path.data(), path.size());
    return matRow("file_list", MAT_C_CELL, MAT_T_CELL, &cell, 1);
  }

  static void writeMat(const Folder& folder, const QString& path,
                       const std::vector<matvar_t*>& variables) {
    folder.write(path, {});
    mat_t* file = Mat_CreateVer(nativePath(folder.path(path)), nullptr, MAT_FT_MAT5);
    for (matvar_t* variable : variables) {
      Mat_VarWrite(file, variable, MAT_COMPRESSION_ZLIB);
      Mat_VarFree(variable);
    }
    Mat_Close(file);
  }

  static QStringList tested(const Dataset& dataset, int split = 0) {
    return testing::pathsOf(dataset, dataset.givenSplits.at(split).test);
  }

 private slots:
  void recognizesClassFolders_data() {
    QTest::addColumn<QString>("classes");
    QTest::addColumn<int>("trainImages");
    QTest::newRow("Sport-8") << "event_img/polo event_img/RockClimbing" << 70;
    QTest::newRow("LandUse-21") << "UCMerced_LandUse/Images/beach UCMerced_LandUse/Images/river"
                                << 80;
    QTest::newRow("Scene-15")
        << "bedroom CALsuburb industrial kitchen livingroom MITcoast MITforest "
           "MIThighway MITinsidecity MITmountain MITopencountry MITstreet "
           "MITtallbuilding PARoffice store"
        << 100;
    QTest::newRow("Bird-6") << "egret mandarin owl puffin toucan wood_duck" << 50;
    QTest::newRow("Butterfly-7")
        << "admiral black_swallowtail machaon monarch_closed monarch_open peacock zebra" << 26;
    QTest::newRow("") << "egret owl puffin" << 0;
  }

  void recognizesClassFolders() {
    QFETCH(QString, classes);
    QFETCH(int, trainImages);
    Folder folder;
    for (const QString& name : classes.split(' ')) folder.addImage(name + "/1.jpg");
    const Dataset dataset = folder.open();
    QCOMPARE(dataset.benchmark, QTest::currentDataTag());
    QCOMPARE(dataset.paperTrainImages.value_or(0), trainImages);
    QCOMPARE(dataset.classes.size(), classes.count(' ') + 1);
  }

  void aBenchmarkInSplitFoldersKeepsThatSplit() {
    Folder folder;
    for (const QString& name : QString("egret mandarin owl puffin toucan wood_duck").split(' ')) {
      folder.addImage("train/" + name + "/1.jpg");
      folder.addImage("test/" + name + "/1.jpg");
    }
    const Dataset dataset = folder.open();
    QCOMPARE(dataset.benchmark, "Bird-6");
    QVERIFY(!dataset.paperTrainImages && tested(dataset).size() == 6);
  }

  void findsVocImagesWhoseIdsLostTheirZeros() {
    Folder folder;
    folder.addImage("JPEGImages/000005.jpg");
    folder.addImage("JPEGImages/7.jpg");
    folder.write("ImageSets/Main/cat_trainval.txt", "7\t1\r\n");
    folder.write("ImageSets/Main/cat_test.txt", "5\t1\r\n");
    const Dataset dataset = folder.open();
    QCOMPARE(dataset.samples.size(), 2U);
    QCOMPARE(tested(dataset), QStringList{"JPEGImages/000005.jpg"});
  }

  void readsTheOrderOfButterfly7() {
    Folder folder;
    for (const char* image :
         {"black_swallowtail/swa030.jpg", "black_swallowtail/swa005.jpg",
          "black_swallowtail/swa004.jpg", "monarch_closed/mnc001.jpg", "monarch_open/mno001.jpg"}) {
      folder.addImage(QString("butterflies/") + image);
    }
    QByteArray order = "\xef\xbb\xbf%% 26 train\r\n\r\nBlack Swallowtail\r\n";
    for (int number = 30; number > 2; --number) order += "  " + QByteArray::number(number) + "\r\n";
    folder.write("butterflies_f_order.txt", order + "Monarch (open)\n1 2\nMonarch 1\n1");
    const Dataset dataset = folder.open();
    QCOMPARE(dataset.benchmark, "Butterfly-7");
    QCOMPARE(dataset.givenSplits.at(0).train.size(), 4U);
    QCOMPARE(tested(dataset), QStringList{"butterflies/black_swallowtail/swa004.jpg"});
    QCOMPARE(dataset.skipped.size(), 25U + 1);
    QCOMPARE(dataset.skipped.back().path, "butterflies/monarch_open/mno002.jpg");

    folder.write("butterflies_f_order.txt", order + "Moth\n1");
    const Dataset unordered = folder.open();
    QVERIFY(unordered.givenSplits.empty() && unordered.paperTrainImages == 26);
    QCOMPARE(unordered.samples.size(), 5U);
    QVERIFY(unordered.skipped.at(0).reason.contains("line 32: \"Moth\""));
  }

  void readsCaltech() {
    Folder folder;
    folder.addImage("a/101_ObjectCategories/Faces/image_0007.jpg");
    folder.addImage("a/101_ObjectCategories/BACKGROUND_Google/image_0001.jpg");
    folder.write("a/101_ObjectCategories/BACKGROUND_Google/tmp", "stray");
    writeMat(folder, "a/Annotations/Faces_2/annotation_0007.mat",
             {matNumbers("box_coord", {3, 20, 5, 30})});
    const Dataset small = folder.open("a");
    QCOMPARE(small.benchmark, "Caltech101");
    QCOMPARE(testing::countsByClass(small), (Counts{{"BACKGROUND_Google", 1}, {"Faces", 1}}));
    QCOMPARE(testing::sampleAt(small, "0007.jpg").box, QRectF(4, 2, 26, 18));

    for (const char* image : {"056.dog/056_0001.jpg", "056.dog/greg/1.jpg", "257.clutter/1.jpg"}) {
      folder.addImage(QString("b/256_ObjectCategories/") + image);
    }
    const Dataset large = folder.open("b/256_ObjectCategories");
    QCOMPARE(large.benchmark, "Caltech256");
    QCOMPARE(testing::countsByClass(large), (Counts{{"056.dog", 1}, {"257.clutter", 1}}));
  }

  void readsDog120() {
    Folder folder;
    folder.addImage("Images/n02085620-Chihuahua/n02085620_7.jpg");
    folder.addImage("Images/n02086240-Shih-Tzu/n02086240_1.jpg");
    const auto object = [](int left, int right) {
      return QString(
                 "<object><part><bndbox/></part><bndbox><xmin>%1</xmin><ymin>2</ymin>"
                 "<xmax>%2</xmax><ymax>9</ymax></bndbox></object>")
          .arg(left)
          .arg(right);
    };
    folder.write("Annotation/n02085620-Chihuahua/n02085620_7",
                 ("<annotation>" + object(0, 9) + object(20, 49) + "</annotation>").toUtf8());
    writeMat(folder, "train_list.mat", {matFileList("n02085620-Chihuahua/n02085620_7.jpg")});
    writeMat(folder, "test_list.mat", {matFileList("n02086240-Shih-Tzu/n02086240_1.jpg")});
    const Dataset dataset = folder.open();
    QVERIFY(dataset.benchmark == "Dog-120" && dataset.paperCrops);
    QCOMPARE(testing::sampleAt(dataset, "_7.jpg").box, QRectF(0, 2, 50, 8));
    QCOMPARE(tested(dataset), QStringList{"Images/n02086240-Shih-Tzu/n02086240_1.jpg"});
    folder.write("test_list.mat", "not MATLAB");
    QVERIFY(testing::inputErrorOf([&] { folder.open(); }).contains("test_list.mat"));
  }

  void readsTheSplitsOfFlower17() {
    Folder folder;
    for (const char* number : {"0001", "0080", "1360"}) {
      folder.addImage(QString("jpg/image_%1.jpg").arg(number));
    }
    writeMat(folder, "datasplits.mat",
             {matNumbers("trn1", {1}), matNumbers("val1", {80}), matNumbers("tst1", {1360}),
              matNumbers("trn2", {80}), matNumbers("val2", {1360}), matNumbers("tst2", {1}),
              matNumbers("trn3", {1360}), matNumbers("val3", {1}), matNumbers("tst3", {80})});
    const Dataset dataset = folder.open();
    QCOMPARE(testing::countsByClass(dataset), (Counts{{"00", 2}, {"16", 1}}));
    QCOMPARE(dataset.givenSplits.at(0).train.size(), 2U);
    QCOMPARE(tested(dataset, 2), QStringList{"image_0080.jpg"});
  }

  void joinsListsToTheImagesThatAreThere() {
    Folder folder;
    for (const char* image : {"mall/a b.jpg", "mall/2.jpg", "bar/unlisted.jpg"}) {
      folder.addImage(QString("indoor/Images/") + image);
    }
    folder.write("indoor/TrainImages.txt", "\xef\xbb\xbfmall\\a b.jpg\r\n\r\nbar/gone.jpg");
    folder.write("indoor/TestImages.txt", "mall/2.jpg \n");
    const Dataset indoor = folder.open("indoor");
    QCOMPARE(testing::countsByClass(indoor), (Counts{{"bar", 1}, {"mall", 2}}));
    QCOMPARE(testing::pathsOf(indoor.skipped), QStringList{"Images/bar/gone.jpg"});
    QCOMPARE(tested(indoor), QStringList{"Images/mall/2.jpg"});
    QCOMPARE(folder.open("indoor/Images").fingerprint, indoor.fingerprint);

    folder.addImage("sun/SUN397/a/abbey/1.jpg");
    folder.addImage("sun/SUN397/b/bakery/shop/2.jpg");
    folder.write("sun/SUN397/ClassName.txt", "/a/abbey\n/b/bakery/shop\n");
    for (const char* list : {"Training_01.txt", "Testing_02.txt"}) {
      folder.write(QString("sun/Partitions/") + list, "/a/abbey/1.jpg\n");
    }
    for (const char* list : {"Training_02.txt", "Testing_01.txt"}) {
      folder.write(QString("sun/Partitions/") + list, "/b/bakery/shop/2.jpg\n");
    }
    const Dataset sun = folder.open("sun");
    QCOMPARE(sun.classes, (QStringList{"a/abbey", "b/bakery/shop"}));
    QCOMPARE(tested(sun, 1), QStringList{"a/abbey/1.jpg"});
  }

  void readsAircraftVariants() {
    Folder folder;
    const QString data = "fgvc-aircraft-2013b/data/";
    folder.addImage(data + "images/0000001.jpg");
    folder.addImage(data + "images/0000002.jpg");
    folder.write(data + "images_box.txt", "0000001 0 3 20 10\n0000009 1 1 2 2\n");
    folder.write(data + "images_family_test.txt", "0000002 Boeing 707\n");
    folder.write(data + "images_variant_val.txt", "0000001 F/A-18\n");
    folder.write(data + "images_variant_test.txt", "0000002\tCessna 172\n");
    const Dataset dataset = folder.open();
    QCOMPARE(dataset.classes, (QStringList{"Cessna 172", "F/A-18"}));
    QCOMPARE(testing::sampleAt(dataset, "1.jpg").box, QRectF(0, 2, 20, 8));
    QCOMPARE(tested(dataset), QStringList{"images/0000002.jpg"});
  }

  void survivesRandomEditsOfBird200() {
    Folder folder;
    folder.addImage("images/a/1.jpg");
    const std::vector<std::pair<QString, QByteArray>> files{
        {"images.txt", "1 a/1.jpg\n2 b/2.jpg\n"},
        {"classes.txt", "1 a\n2 b\n"},
        {"image_class_labels.txt", "1 1\n2 2\n"},
        {"train_test_split.txt", "1 1\n2 0\n"},
        {"bounding_boxes.txt", "1 1.0 2.0 9.0 9.0\n"},
        {"parts/parts.txt", "1 back\n2 left eye\n"},
        {"parts/part_locs.txt", "1 1 0.0 0.0 0\n1 2 3.0 4.0 1\n"}};
    for (const auto& [name, text] : files) folder.write(name, text);
    QCOMPARE(folder.open().samples.at(0).parts.at(1), QPointF(3, 4));
    Random random(11);
    const QByteArray alphabet = "019-. \n\"#e";
    int refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
      const auto& [name, text] = files[random.below(files.size())];
      QByteArray edited = text;
      const qsizetype at = random.below(text.size());
      folder.write(name,
                   edited.replace(at, trial % 3, alphabet.mid(random.below(alphabet.size()), 1)));
      const QString failure = testing::inputErrorOf([&] { folder.open(); });
      QVERIFY2(failure.isEmpty() || failure.contains(".txt, line "), qPrintable(failure));
      refused += !failure.isEmpty();
      folder.write(name, text);
    }
    QVERIFY(refused > 20 && refused < 200);
  }
};

POOLBENCH_SUITE(BenchmarkFixturesTest)

}  // namespace poolbench

#include "benchmark_fixtures_test.moc"



#include <QDir>
#include <QThread>
#include <algorithm>
#include <cstdio>

#include "core/dataset/files.h"
#include "core/dataset/image.h"
#include "core/dataset/splits.h"
#include "core/dataset/synthetic.h"
#include "tests/support/dataset_fixtures.h"
#include "tests/support/suite.h"

namespace poolbench {

class ClassFoldersTest : public QObject {
  Q_OBJECT

  using Counts = QMap<QString, int>;
  using Folder = testing::DatasetFolder;

  static void addImages(Folder& folder, const QStringList& paths) {
    for (const QString& path : paths) folder.addImage(path);
  }

 private slots:
  void findsImagesAndNothingElse() {
    Folder folder;
    addImages(folder, {"wrap/cat/1.JPG", "wrap/cat/deep/er/2", "wrap/dog/a b%20.txt", "cover.png",
                       "wrap/.git/1.png", "__MACOSX/wrap/cat/1.jpg", "wrap/dog/._1.jpg"});
    for (const char* stray : {"wrap/cat/Thumbs.db", "wrap/notes/readme.txt", "wrap/dog/tmp",
                              "wrap/dog/bad.jpg", "wrap/owl/bad.png"}) {
      folder.write(stray, "BM is not a bitmap, and this is no image");
    }
    QVERIFY(QFile::link(folder.path("wrap"), folder.path("wrap/cat/loop")));
    QVERIFY(QFile::link(folder.path("wrap/cat"), folder.path("wrap/dog/across")));
    QVERIFY(QFile::link(folder.path("gone"), folder.path("wrap/dog/gone.jpg")));

    const Dataset dataset = folder.open();
    QCOMPARE(dataset.layout, "folders");
    QCOMPARE(testing::countsByClass(dataset), (Counts{{"cat", 2}, {"dog", 1}}));
    QCOMPARE(
        testing::pathsOf(dataset.skipped),
        (QStringList{"cover.png", "wrap/dog/bad.jpg", "wrap/dog/gone.jpg", "wrap/owl/bad.png"}));
  }

  void readsNamesThatAreNotUtf8() {
    Folder folder;
    folder.addImage("a/1.png");
    QCOMPARE(
        ::rename(nativePath(folder.path("a/1.png")), nativePath(folder.path()) + "/a/\xf6.png"), 0);
    const Dataset dataset = folder.open();
    const QString path = dataset.pathOf(dataset.samples.at(0));
    QCOMPARE(readPicture(path, {}).width, 40);
    QCOMPARE(std::remove(nativePath(path)), 0);
  }

  void explainsWhatIsNoDataset() {
    Folder folder;
    folder.write("photos.tar.gz", "\x1f\x8b");
    folder.write("broken/a/1.jpg", "");
    folder.write("empty/readme.txt", "");
    folder.addImage("one/cat/1.png");
    const auto failure = [&](const char* path) {
      return testing::inputErrorOf([&] { makeSplits(folder.open(path), {}); });
    };
    QVERIFY(failure("nowhere").contains("does not exist"));
    QVERIFY(failure("photos.tar.gz").contains("archive"));
    QVERIFY(failure("empty").contains("no images"));
    QVERIFY(failure("broken").contains("a/1.jpg: the file is empty"));
    QVERIFY(failure("one").contains("one class, \"cat\""));
    QVERIFY(failure("one/cat").contains("one class, \"cat\""));
  }

  void namesChangeNothing() {
    Folder folder;
    addImages(folder, {"a/1.png", "a/2.png", "b/1.png", "b/2.png"});
    const Dataset before = folder.open();
    QVERIFY(QFile::rename(folder.path("a/1.png"), folder.path("a/9.png")));
    QCOMPARE(folder.open().fingerprint, before.fingerprint);
    QVERIFY(QFile::rename(folder.path("a/9.png"), folder.path("b/9.png")));
    QVERIFY(folder.open().fingerprint != before.fingerprint);
  }

  void remembersTheAuditAndNoticesAnEdit() {
    Folder folder;
    addImages(folder, {"a/1.png", "b/1.png"});
    QThread::msleep(50);
    const Dataset first = folder.open();
    QCOMPARE(folder.cache().usageByKind().at("audit").entries, 1U);
    double decoded = 0;
    const Job watched{.progress = [&](Progress) { ++decoded; }};
    QCOMPARE(openDataset(folder.path(), folder.cache(), watched).fingerprint, first.fingerprint);
    QVERIFY(decoded < 2);

    const QDateTime modified = QFileInfo(folder.path("a/1.png")).lastModified();
    folder.addImage("a/1.png");
    QFile edited(folder.path("a/1.png"));
    QVERIFY(edited.open(QIODevice::Append));
    QVERIFY(edited.setFileTime(modified, QFileDevice::FileModificationTime));
    QThread::msleep(50);
    QVERIFY(folder.open().fingerprint != first.fingerprint);
  }

  void findsOnePictureInTwoFormats() {
    Folder folder;
    addImages(folder, {"a/1.pgm", "a/2.pgm"});
    const QImage image = QImage(folder.path("a/1.pgm")).convertToFormat(QImage::Format_RGB32);
    folder.write("b/1.bmp", testing::encodeImage(image, "bmp"));
    const Dataset dataset = folder.open();
    QCOMPARE(duplicateGroups(dataset).size(), 1U);
    QCOMPARE(testing::pathsOf(dataset, duplicateGroups(dataset)[0]),
             (QStringList{"a/1.pgm", "b/1.bmp"}));
  }

  void readsSplitFoldersWithoutALeak() {
    Folder folder;
    addImages(folder,
              {"Train/a/1", "Train/b/1", "valid/a/1", "seg_test/seg_test/b/1", "seg_pred/1"});
    folder.copy("seg_test/seg_test/b/1", "Train/b/twin");
    folder.write("Train/a/deep", "P5 1 1 65535\n\x03\xfe");
    folder.write("seg_test/seg_test/a/deep", "P5 1 1 65535\n\xff\xfe");
    const Dataset dataset = folder.open();
    QCOMPARE(dataset.layout, "split-folders");
    QCOMPARE(dataset.whiteLevel, 1023);
    const Split split = makeSplits(dataset, {.official = true}).at(0);
    QCOMPARE(testing::pathsOf(dataset, split.train),
             (QStringList{"Train/a/1", "Train/a/deep", "Train/b/1"}));
    QCOMPARE(testing::pathsOf(dataset, split.validation), QStringList{"valid/a/1"});
    QCOMPARE(split.test.size(), 2U);
    QCOMPARE(testing::pathsOf(dataset.withheld), QStringList{"Train/b/twin"});
    QCOMPARE(testing::pathsOf(dataset.skipped), QStringList{"seg_pred/1"});
  }

  void testsOnValidationImagesIfThereAreNoOthers() {
    Folder folder;
    addImages(folder, {"train/a/1", "train/b/1", "val/a/1", "test/unlabelled"});
    const Dataset dataset = folder.open();
    QCOMPARE(testing::pathsOf(dataset, dataset.givenSplits.at(0).test), QStringList{"val/a/1"});
  }

  void evalIsTheTestUnlessAnotherFolderIs() {
    Folder folder;
    addImages(folder, {"train/a/1", "train/b/1", "val/a/1", "eval/a/1"});
    const Dataset alone = folder.open();
    QCOMPARE(testing::pathsOf(alone, alone.givenSplits.at(0).test), QStringList{"eval/a/1"});
    folder.addImage("hold-out/b/1");
    const Dataset both = folder.open();
    QCOMPARE(testing::pathsOf(both, both.givenSplits.at(0).test), QStringList{"hold-out/b/1"});
    QCOMPARE(both.givenSplits.at(0).validation.size(), 2U);
  }

  void refusesASideWithoutARole() {
    Folder folder;
    addImages(folder, {"train/a/1", "train/b/1", "unseen/a/1", "unseen/b/1"});
    QVERIFY(testing::inputErrorOf([&] { folder.open(); }).contains("\"unseen\" has the same"));
  }

  void letsAClassBeCalledTrain() {
    Folder folder;
    addImages(folder, {"train/1", "test/1", "car/1"});
    QCOMPARE(folder.open().classes, (QStringList{"car", "test", "train"}));
  }

  void opensLooseImagesInTheOrderGiven() {
    Folder folder;
    addImages(folder, {"z.png", "in/b/1.png", "in/a.png"});
    const Dataset images = openImages(
        {folder.path("z.png"), folder.path("gone"), folder.path("in")}, folder.cache(), {});
    QCOMPARE(images.samples.size(), 3U);
    QCOMPARE(images.samples[0].path, folder.path("z.png"));
    QCOMPARE(images.samples[2].path, folder.path("in/b/1.png"));
    QCOMPARE(testing::pathsOf(images.skipped), QStringList{folder.path("gone")});
  }

  void drawsTheSampleFromItsSeed() {
    const Folder first;
    const Folder second;
    const SyntheticOptions options{.classes = 2, .imagesPerClass = 3, .side = 32};
    writeSyntheticDataset(first.path(), options);
    writeSyntheticDataset(second.path(), {7, 4, 32, false, 2});
    const Dataset grey = second.open();
    QCOMPARE(classCounts(grey), std::vector<int>(7, 4));
    QVERIFY(grey.synthetic && std::ranges::none_of(grey.samples, &Sample::colour));
    QVERIFY(duplicateGroups(grey).empty());
    writeSyntheticDataset(second.path(), options);
    QCOMPARE(second.open().fingerprint, first.open().fingerprint);
  }

  void findsTheDuplicatesOfScene15() {
    SKIP_WITHOUT_REAL_DATA("scene15");
    const Dataset dataset = Folder().open(testing::realDataPath("scene15"));
    QCOMPARE(dataset.samples.size(), 4485U);
    QCOMPARE(dataset.benchmark, "Scene-15");
    const auto groups = duplicateGroups(dataset);
    const auto twoLabels = [&](const std::vector<int>& group) {
      return dataset.samples[group.front()].labels != dataset.samples[group.back()].labels;
    };
    QCOMPARE(groups.size(), 18U);
    QCOMPARE(std::ranges::count_if(groups, twoLabels), 1);
    for (const Split& split : makeSplits(dataset, {})) QCOMPARE(split.train.size(), 1500U);
  }
};

POOLBENCH_SUITE(ClassFoldersTest)

}  // namespace poolbench

#include "class_folders_test.moc"

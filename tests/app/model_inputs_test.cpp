#include <QDir>

#include "core/descriptors/npy.h"
#include "tests/app/program.h"

namespace poolbench::testing {

/// A saved model reads images as the experiment read them.
class ModelInputsTest : public QObject {
  Q_OBJECT

  /// The largest difference between the scores that a run stored for its first split and those
  /// that `predict` gives; 1 if it leaves an image out.
  static double gapToStoredScores(const Program& program, const QString& experiment,
                                  const QString& images) {
    const QString id =
        QString::number(program.run("run --json " + experiment).ofRuns("id").at(0).toInt());
    program.run("train --split 1 --out m.model " + experiment);
    const QJsonArray stored = program.run("runs --json --details " + id)
                                  .ofRuns("details")
                                  .at(0)[0]["predictions"]
                                  .toArray();
    const QJsonArray predicted =
        program.run("predict m.model --json " + images).json().value("predictions").toArray();
    double gap = stored.isEmpty() ? 1 : 0;
    for (const QJsonValue expected : stored) {
      const QString label = expected["label"].toString();
      double own = 1;
      for (const QJsonValue image : predicted) {
        if (!image["path"].toString().endsWith('/' + expected["path"].toString())) continue;
        own = std::abs(image["scores"][label].toDouble() - expected["scores"][label].toDouble());
      }
      gap = std::max(gap, own);
    }
    return gap;
  }

  static QString inScenes(const Program& program, const QString& image) {
    return QDir(program.path("scenes")).relativeFilePath(image);
  }

 private slots:
  void listedImagesAreCroppedToTheirBoxes() {
    const Program program;
    QString list = "path,label,x,y,width,height\n";
    for (const QString& image : program.images()) {
      const QString path = inScenes(program, image);
      list += path + ',' + path.section('/', 0, 0) + ",4,6,24,20\n";
    }
    program.write("scenes/list.csv", list.toUtf8());
    program.write("scenes/another.csv", list.replace(",24,", ",30,").toUtf8());
    QVERIFY(gapToStoredScores(program, "scenes/list.csv --config small.toml", "scenes") < 0.01);

    QVERIFY(QFile::copy(program.images().first(), program.path("loose.png")));
    VERIFY_EXIT(program.run("predict m.model loose.png"), 0, "No box is known for 1 of 1");
    VERIFY_EXIT(program.run("predict m.model loose.png absent.png"), 2, "absent.png");
  }

  void birdsBringTheirBoxesAndParts() {
    const Program program;
    QMap<QString, QString> files{{"classes.txt", "1 first\n2 second\n"},
                                 {"parts/parts.txt", "1 beak\n2 tail\n"}};
    int id = 0;
    for (const QString& image : program.images()) {
      const QString start = QString::number(++id) + ' ';
      files["images.txt"] += start + inScenes(program, image) + '\n';
      files["image_class_labels.txt"] += start + (id <= 16 ? "1\n" : "2\n");
      files["bounding_boxes.txt"] += start + "2 2 36 28\n";
      files["parts/part_locs.txt"] += start + "1 12 12 1\n" + start + "2 28 20 1\n";
    }
    QVERIFY(QFile::copy(program.images().first(), program.path("loose.png")));
    QVERIFY(QDir().mkpath(program.path("birds/parts")));
    QVERIFY(QDir().rename(program.path("scenes"), program.path("birds/images")));
    for (const QString& name : files.keys()) program.write("birds/" + name, files[name].toUtf8());

    const QString birds = "birds --config small.toml --set pooling.layout=1x1+parts+part:1:2";
    QVERIFY(gapToStoredScores(program, birds, "birds") < 0.01);
    VERIFY_EXIT(program.run("predict m.model birds loose.png"), 2, "annotated parts");
    QVERIFY(QDir().mkpath(program.path("new")) &&
            QFile::copy(program.path("loose.png"), program.path("new/1.png")));
    VERIFY_EXIT(program.run("add-class m.model new --out more.model"), 2, "annotated parts");

    QVERIFY(program.run("check birds").out.contains("Boxes: 32 images\nPart 1: beak\n"));
    program.write("birds/bounding_boxes.txt", "1 2 2 36 28\n");
    VERIFY_EXIT(program.run("run " + birds), 0, "no box for 31 of 32 images");
  }

  void aNamesakeDoesNotGetAnotherImagesMap() {
    const Program program;
    const QStringList images = program.images();
    float value = 0;
    for (const QString& image : images) {
      const std::vector<float> map{++value, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
      const QString path = program.path("maps/" + inScenes(program, image) + ".npy");
      QVERIFY(QDir().mkpath(QFileInfo(path).path()));
      program.write(path, npyHeader(std::array<std::int64_t, 3>{2, 2, 3}) +
                              QByteArray(reinterpret_cast<const char*>(map.data()), 48));
    }
    QVERIFY(gapToStoredScores(program,
                              "scenes --set descriptors.channels=maps --set descriptors.maps=maps "
                              "--set descriptors.axes=hwc --set encoding.method=none",
                              "scenes") < 0.01);

    const QString namesake = "later/" + inScenes(program, images.first());
    QVERIFY(QDir().mkpath(QFileInfo(program.path(namesake)).path()));
    program.write(namesake, "P5 2 2 255\nabcd");
    VERIFY_EXIT(program.run("predict m.model later"), 2, "--maps");
    QVERIFY(QDir().rename(program.path("maps"), program.path("moved")));
    VERIFY_DONE(program.run("predict m.model later --maps moved"));
  }

  void aListIsMirroredFromItsCommonFolderAndSharesNoMap() {
    const Program program;
    const auto put = [&](const QString& name, const QByteArray& bytes) {
      QDir().mkpath(QFileInfo(program.path(name)).path());
      program.write(name, bytes);
    };
    const auto mapOf = [](int label) -> QByteArray {
      const std::array<float, 2> map{label == 0 ? 1.0F : 0.0F, label == 0 ? 0.0F : 1.0F};
      return npyHeader(std::array<std::int64_t, 3>{1, 1, 2}) +
             QByteArray(reinterpret_cast<const char*>(map.data()), sizeof map);
    };
    QString list = "path,label,split\n";
    for (int image = 0; image < 16; ++image) {
      const int label = image % 2;
      const QString role = image < 8 ? "train" : "test";
      const QString name = QString("c%1/%2").arg(label).arg(image % 8);
      const QString path = role + '/' + name;
      put("all/" + path + ".pgm",
          QByteArray("P5 2 2 255\nabc").append(static_cast<char>('a' + image)));
      // Only its own map puts a test image in the wrong class.
      put("mirror/" + path + ".npy", mapOf(image < 8 ? label : 1 - label));
      put("flat/" + name + ".npy", mapOf(label));
      put("all/" + path + ".npy", "beside the image, and not to be read");
      list += QString("@/%1.pgm,c%2,%3\n").arg(path, QString::number(label), role);
    }
    put("lists/absolute.csv", QString(list).replace('@', program.path("all")).toUtf8());
    put("lists/up.csv", QString(list).replace('@', "../all").toUtf8());
    const QString plain =
        " --set descriptors.axes=hwc --set encoding.method=none --set pooling.layout=1x1 "
        "--set descriptors.maps=";
    for (const QString source : {"lists/absolute.csv", "lists/up.csv"}) {
      VERIFY_EXIT(program.run("run " + source + plain + "flat"), 2, "is missing");
      const Finished run = program.run("run --json " + source + plain + "mirror");
      VERIFY_DONE(run);
      QCOMPARE(run.ofRuns("mean"), QJsonArray{QJsonValue(0.0)});
    }
    VERIFY_DONE(program.run("train lists/absolute.csv --split 1 --out m.model" + plain + "mirror"));
    VERIFY_DONE(program.run("predict m.model lists/absolute.csv --dataset --maps mirror"));
    for (const QString& image : QDir(program.path("all/test/c0")).entryList({"*.npy"}))
      QVERIFY(QFile::remove(program.path("all/test/c0/" + image)));
    VERIFY_DONE(program.run("predict m.model all/test/c0 --maps mirror"));
    put("all/test/c0/0.ppm", "P6 1 1 255\nabc");
    VERIFY_EXIT(program.run("predict m.model all/test/c0 --maps mirror"), 2, "different pictures");

    VERIFY_EXIT(program.run("run all" + plain + "mirror"), 2, "different pictures");
    QString boxes = "path,label,x,y,width,height\n";
    for (int image = 0; image < 8; image += 2)
      boxes += QString("train/c0/%1.pgm,a,0,0,1,2\ntrain/c0/%1.pgm,b,1,0,1,2\n").arg(image);
    put("all/boxes.csv", boxes.toUtf8());
    VERIFY_EXIT(program.run("run all/boxes.csv" + plain + "mirror"), 2, "different boxes");

    const QString mapped =
        "run lists/up.csv --set descriptors.maps=mirror --set descriptors.axes=hwc ";
    VERIFY_EXIT(program.run(mapped + "--preset ifv"), 2, "Set descriptors.channels to maps");
    VERIFY_EXIT(program.run(mapped), 2, "encoding.method=none");
  }

  void aNestedImageHasItsClassesLabel() {
    const Program program;
    VERIFY_DONE(program.run("train scenes --config small.toml --out m.model"));
    const QString nested = QFileInfo(program.images().first()).path() + "/2019";
    QVERIFY(QDir().mkpath(nested) && QFile::copy(program.images().first(), nested + "/1.png"));
    VERIFY_DONE(program.run("encode m.model \"" + nested + "\" --out nested.svm"));
    QVERIFY(program.read("nested.svm").startsWith("1 "));
  }

  void noOutputReplacesAnInput() {
    const Program program;
    const QString image = program.images().first();
    QString list = "path,label\n";
    for (const QString& each : program.images())
      list += each + ',' + QFileInfo(each).dir().dirName() + '\n';
    QVERIFY(QDir().mkpath(program.path("listed")));
    program.write("listed/a.npy.csv", list.toUtf8());
    program.write("notes.txt", "mine");
    const QByteArray pixels = program.read(image);
    const QString train = "train listed/a.npy.csv --config small.toml --out ";
    VERIFY_DONE(program.run(train + "m.model"));
    VERIFY_DONE(program.run(train + "m.model"));
    VERIFY_EXIT(program.run(train + "notes.txt"), 2, "not a Poolbench model");
    VERIFY_EXIT(program.run("add-class m.model scenes --out notes.txt"), 2,
                "not a Poolbench model");
    for (const QString& command :
         QStringList{train + "./listed/a.npy.csv", train + "small.toml",
                     "predict m.model listed --dataset --export listed/a.npy.csv",
                     "encode m.model listed/a.npy.csv --dataset --out listed/a.npy",
                     "preview " + program.images().last() + " --dataset scenes --out " + image,
                     "preview " + image + " --out " + image}) {
      VERIFY_EXIT(program.run(command), 2, "which is an input");
    }
    QCOMPARE(program.read("listed/a.npy.csv"), list.toUtf8());
    QCOMPARE(program.read("notes.txt"), "mine");
    QCOMPARE(program.read(image), pixels);
  }

  void aNumberOfTrainingImagesKeepsTheListsTest() {
    const Program program;
    QString list = "path,label,split,case_id,age\n";
    QStringList tested;
    int row = 0;
    for (const QString& image : program.images()) {
      if (row % 8 < 3) tested << image;
      list += QString("%1,%2,%3,%4,1\n")
                  .arg(image, QFileInfo(image).dir().dirName(), row % 8 < 3 ? "test" : "",
                       QString::number(row));
      ++row;
    }
    program.write("list.csv", list.toUtf8());
    QVERIFY(program.run("check list.csv")
                .out.contains("Groups: 32, from the column \"case_id\"\nIgnored columns: age\n"));
    VERIFY_DONE(program.run("run list.csv --config small.toml --set protocol.train=2"));
    const QJsonArray splits =
        program.run("runs 1 --json --details").ofRuns("details").at(0).toArray();
    QCOMPARE(splits.size(), 3);
    for (const QJsonValue split : splits) {
      const QJsonArray trained = split["train"].toArray();
      QVERIFY(trained.size() == 8 && split["predictions"].toArray().size() == 12);
      for (const QJsonValue image : trained) QVERIFY(!tested.contains(image.toString()));
    }
  }

  void aLongListOfMissingImagesIsCutShort() {
    const Program program;
    QString list = "path,label\n";
    for (const QString& image : program.images())
      list += image + ',' + QFileInfo(image).dir().dirName() + '\n';
    for (int number = 100; number < 150; ++number) list += QString("%1.png,gone\n").arg(number);
    program.write("torn.png", "no picture");
    program.write("list.csv", (list + "torn.png,gone\n").toUtf8());
    const Finished trained = program.run("train list.csv --config small.toml --out m.model");
    VERIFY_EXIT(trained, 0, "30 more that are missing");
    QVERIFY(trained.err.contains("119.png") && !trained.err.contains("120.png"));
    QVERIFY(trained.err.contains("torn.png"));
  }

  void longWorkStatesItsCost() {
    const Program program;
    const QString slow =
        " scenes --preset ifv --set image.side=2000 --set descriptors.stride=2 --threads 1";
    // The run that is killed is the one to resume.
    for (const auto& [command, work] :
         std::vector<std::pair<QString, QString>>{{"train --out m.model" + slow, "1 model"},
                                                  {"kernel --out k.npy" + slow, "1 kernel"},
                                                  {"run" + slow, "1 run"},
                                                  {"resume --threads 1", "1 run"}}) {
      const auto process = program.start(command);
      process->setReadChannel(QProcess::StandardError);
      // Qt may speak first, about the locale.
      QByteArray said;
      while (!said.contains(" to do") && process->waitForReadyRead(60'000))
        said += process->readAll();
      process->kill();
      waitFor(*process);
      QVERIFY2(said.contains(work.toUtf8() + " to do. Expect") && said.contains("of memory"), said);
    }
  }
};

}  // namespace poolbench::testing

using poolbench::testing::ModelInputsTest;
POOLBENCH_SUITE(ModelInputsTest)
#include "model_inputs_test.moc"

#include <QDir>
#include <QImage>

#include "tests/app/program.h"
#include "tests/support/dataset_fixtures.h"

namespace poolbench::testing {

class CommandsTest : public QObject {
  Q_OBJECT

  Program program_;
  const QString sweep_ = Program::small("--set pooling.layout=2x2,1x1 --set normalization.p=2,1.5");
  Finished first_;

 private slots:
  void initTestCase() {
    first_ = program_.run(sweep_);
    VERIFY_DONE(first_);
  }

  void runReportsTheSweepInTheOrderGiven() {
    QStringList order;
    for (const QJsonValue settings : first_.ofRuns("settings")) {
      order << settings["pooling.layout"].toString() + ' ' + settings["normalization.p"].toString();
    }
    QCOMPARE(order, QStringList({"2x2 2", "2x2 1.5", "1x1 2", "1x1 1.5"}));
    const QJsonValue run = first_.json().value("runs")[0];
    double sum = 0;
    for (const QJsonValue score : run["splits"].toArray()) sum += score.toDouble();
    QCOMPARE(run["mean"].toDouble(), sum / 3);
    QVERIFY(sum / 3 > 50);
    QCOMPARE(run["dimensions"].toInt(), 4 * first_.ofRuns("dimensions")[2].toInt());
    QVERIFY(first_.json().value("seconds")["classify"].toDouble() > 0);
  }

  void storedRunsComeFromTheStore() {
    const Finished again = program_.run(sweep_);
    VERIFY_EXIT(again, 0, "4 runs already stored");
    QCOMPARE(again.json()["runs"], first_.json()["runs"]);
    QCOMPARE(again.json().value("seconds")["classify"], 0);
    QCOMPARE(program_.run("runs --json").json()["runs"], first_.json()["runs"]);
  }

  void aRunsCommandAndFileNameTheSameRun() {
    QCOMPARE(
        program_.run(program_.run("runs 2 --command").out.trimmed().section(' ', 1) + " --json")
            .ofRuns("id"),
        QJsonArray{2});
    program_.write("two.toml", program_.run("runs 2 --toml").out.toUtf8());
    QCOMPARE(program_.run("run scenes --config two.toml --json").ofRuns("id"), QJsonArray{2});
  }

  void runsAreNamedDeletedAndRestored() {
    VERIFY_DONE(program_.run("runs 3 --name \"no bins\" --note 50%"));
    QCOMPARE(program_.run("runs \"no bins\" --json").ofRuns("note"), QJsonArray{"50%"});
    VERIFY_EXIT(program_.run("runs 1 99 --delete"), 2, "99");
    VERIFY_DONE(program_.run("runs 3 4 --delete"));
    QCOMPARE(program_.run("runs --json").ofRuns("id"), QJsonArray({1, 2}));
    VERIFY_DONE(program_.run("runs 3 4 --restore"));
    QCOMPARE(program_.run("runs --json --filter layout=1x1").ofRuns("name"),
             QJsonArray({"no bins", ""}));
  }

  void runsExportWithoutADisplay() {
    const QByteArray mean = QByteArray::number(first_.ofRuns("mean")[0].toDouble(), 'f', 2);
    const std::map<QString, QByteArray> marks{{"csv", mean},   {"md", mean},    {"tex", mean},
                                              {"svg", "<svg"}, {"pdf", "%PDF"}, {"png", "PNG"}};
    for (const auto& [extension, mark] : marks) {
      VERIFY_DONE(program_.run("runs --export table." + extension));
      QVERIFY2(program_.read("table." + extension).contains(mark), qPrintable(extension));
    }
    QCOMPARE(program_.run("runs --rows pooling.layout --columns normalization.p").out.count("±"),
             4);
  }

  void compareSubtractsTheFirstFromTheSecond() {
    const QJsonObject compared = program_.run("compare 3 1 --json").json();
    const double difference =
        first_.ofRuns("mean")[0].toDouble() - first_.ofRuns("mean")[2].toDouble();
    QVERIFY(std::abs(compared["difference"].toDouble() - difference) < 1e-9);
    // Each of the 3 splits tests 16 images.
    QCOMPARE(compared["fixed"].toInt() - compared["broken"].toInt(), qRound(difference * 48 / 100));
    QCOMPARE(program_.run("compare 1 1 --json").json().value("p"), 1);
    VERIFY_DONE(program_.run(Program::small("--set protocol.seed=1 --name other")));
    VERIFY_EXIT(program_.run("compare 1 other"), 2, "splits");
  }

  void reproduceRunsATablesRows() {
    const Finished table = program_.run(
        "reproduce dict-table2 scenes --json --set image.side=48 --set vocabulary.size=50 "
        "--set protocol.splits=1 --set descriptors.stride=4 --export table2.md");
    VERIFY_DONE(table);
    QVERIFY(table.ofRuns("mean").size() >= 2);
    QVERIFY(program_.read("table2.md")
                .contains(QByteArray::number(table.ofRuns("mean")[0].toDouble(), 'f', 2)));
  }

  void wordsShowsGainsAndPasses() {
    const Program own;
    const QString words =
        "words scenes --config small.toml --set encoding.method=hard --set vocabulary.size=20 "
        "--set vocabulary.selection=discriminative ";
    const Finished shown = own.run(words + "--json --export words.csv");
    VERIFY_DONE(shown);
    const QJsonArray listed = shown.json().value("words").toArray();
    QCOMPARE(listed.size(), 20);
    QCOMPARE(listed.at(0)["chi_square"].toObject().size(), 4);
    QVERIFY(own.read("words.csv")
                .contains("\n1," + QByteArray::number(listed.at(0)["gain"].toDouble(), 'f', 3)));
    QCOMPARE(shown.json().value("passes").toArray().last()["kept"].toArray().size(), 20);
    QVERIFY(own.run(words + "--pass 1 --export pass.svg").out.contains("Selection passes"));
    QVERIFY(own.read("pass.svg").contains("<svg"));
    VERIFY_EXIT(own.run(words + "--channel 2"), 2, "no channel 2");
  }

  void aRunShowsItsChoicesAndItsCurves() {
    const Program own;
    const Finished run = own.run(
        "run scenes --config small.toml --set protocol.splits=1 --set pooling.search=layouts "
        "--set classifier.cost=search");
    const QJsonValue split = own.run("runs 1 --json --details").ofRuns("details").at(0)[0];
    const QString choice = split["chosen"]["pooling.layout"].toString() + ", cost " +
                           split["chosen"]["classifier.cost"].toString();
    QVERIFY2(run.out.contains("Run 1 chose " + choice + " in split 1."), qPrintable(run.out));
    QVERIFY(own.run("compare 1 1").out.contains(choice));

    const QJsonArray curves =
        own.run("curves 1 --json --export points.csv").json().value("curves").toArray();
    QCOMPARE(curves.size(), 4);
    // At its last point all 16 test images pass, of which 4 have the class.
    QCOMPARE(curves.at(0)["precision"].toArray().last().toDouble(), 0.25);
    QVERIFY(own.read("points.csv").contains(",1.000000,0.250000"));
    VERIFY_DONE(own.run("curves 1 --export c.svg --class " + curves.at(0)["class"].toString()));
    QVERIFY(own.read("c.svg").contains("<svg"));
    VERIFY_EXIT(own.run("curves 1 --class absent"), 2, "absent");
  }

  void predictGivesWhatTheRunStored() {
    VERIFY_DONE(program_.run(
        "train scenes --config small.toml --set pooling.layout=2x2 --split 2 --out split.model"));
    const QJsonArray stored = program_.run("runs 1 --json --details")
                                  .ofRuns("details")[0]
                                  .toArray()
                                  .at(1)["predictions"]
                                  .toArray();
    QCOMPARE(stored.size(), 16);
    QString paths;
    for (const QJsonValue image : stored) paths += " \"scenes/" + image["path"].toString() + '"';
    const QJsonArray predicted =
        program_.run("predict split.model --json" + paths).json().value("predictions").toArray();
    QCOMPARE(predicted.size(), 16);
    for (int i = 0; i < 16; ++i) {
      const QString label = stored[i]["label"].toString();
      QCOMPARE(predicted[i]["label"], label);
      QVERIFY(std::abs(predicted[i]["scores"][label].toDouble() -
                       stored[i]["scores"][label].toDouble()) < 0.01);
    }
  }

  void addClassGrowsAModel() {
    const Program own;
    QVERIFY(QDir().rename(QFileInfo(own.images().first()).path(), own.path("new")));
    VERIFY_DONE(
        own.run("train scenes --preset dictionary --config small.toml --set vocabulary.size=12 "
                "--set descriptors.pca=none --out old.model"));
    const Finished grown = own.run("add-class old.model new/ --out new.model --json");
    VERIFY_DONE(grown);
    QCOMPARE(grown.json().value("classes").toArray().size(), 4);
    int found = 0;
    for (const QJsonValue image :
         own.run("predict new.model new --json").json().value("predictions").toArray()) {
      found += image["label"] == "new";
    }
    QVERIFY(found >= 6);
    VERIFY_DONE(own.run("predict new.model new --export found.csv"));
    QCOMPARE(own.read("found.csv").count(",new,"), found);
    VERIFY_EXIT(own.run("predict new.model new --export found.xls"), 2, ".csv");
    VERIFY_EXIT(own.run("add-class new.model new --name again --out m.model"), 2, "as \"new\"");
  }

  void workspacesMergeOnce() {
    const int runs = program_.run("runs --json").ofRuns("id").size();
    QCOMPARE(program_.run("merge workspace --workspace copy --json").json().value("added"), runs);
    QCOMPARE(
        program_.run("merge workspace/runs.sqlite --workspace copy --json").json().value("added"),
        0);
    QCOMPARE(program_.run("runs 1 --json --details --workspace copy").ofRuns("details"),
             program_.run("runs 1 --json --details").ofRuns("details"));
  }

  void theCacheIsLimitedAndCleared() {
    const int bytes = program_.run("cache --json").json().value("bytes").toInt();
    QVERIFY(bytes > 50'000);
    VERIFY_DONE(program_.run("cache limit 0.00005"));
    const QJsonObject limited = program_.run("cache --json").json();
    QVERIFY(limited["limit"] == 50'000 && limited["bytes"].toInt() <= 50'000);
    QCOMPARE(program_.run("cache clear --json").json().value("bytes"), 0);
  }

  void anUnreadableImageShiftsNoLabel() {
    const Program own;
    own.write(QFileInfo(own.images().first()).path() + "/0.png", "no picture");
    const Finished skipped = own.run(sweep_);
    VERIFY_EXIT(skipped, 0, "/0.png");
    QCOMPARE(skipped.ofRuns("splits"), first_.ofRuns("splits"));
  }

  void runsThatFailAlikeShareOneLine() {
    const Finished failed = Program().run(sweep_ + " --memory 0.01");
    VERIFY_EXIT(failed, 2, "Run 1 and 3 more failed");
    QCOMPARE(failed.err.count("--memory"), 1);
  }

  void librariesPrintNothingOfTheirOwn() {
    Program own;
    own.environment.remove("XDG_RUNTIME_DIR");
    own.environment.insert("LC_ALL", "C.UTF-8");
    const QStringList images = own.images();
    QImage picture(64, 64, QImage::Format_RGB32);
    picture.fill(Qt::red);
    const QByteArray png = encodeImage(picture, "png");
    // A comment with a wrong checksum after the header, and half a file.
    own.write(images[0],
              QByteArray(png).insert(33, QByteArray::fromHex("00000001744558746100000000")));
    own.write(images[1], png.first(png.size() / 2));
    const Finished checked = own.run("check scenes --json");
    QCOMPARE(checked.err, "");
    QCOMPARE(checked.json().value("skipped").toArray().size(), 1);
    VERIFY_DONE(own.run(Program::small()));
    QCOMPARE(own.run("runs --export plot.svg").err, "Wrote plot.svg\n");
  }

  void aDecimalCommaChangesNothing() {
    Program german;
    if (german.runOther("localedef", {"-i", "de_DE", "-f", "UTF-8", german.path("de_DE.UTF-8")})
            .status == 0) {
      german.environment.insert("LOCPATH", german.path(""));
    }
    // Qt follows the name even where the C library has no such locale.
    german.environment.insert("LC_ALL", "de_DE.UTF-8");
    QCOMPARE(german.run(sweep_ + " --memory 1.5").ofRuns("identity"), first_.ofRuns("identity"));
    QVERIFY(german.run("runs").out.contains(
        QString::number(first_.ofRuns("mean")[0].toDouble(), 'f', 2)));
  }

  void withoutADisplayItPrintsTheSample() {
    const Finished sample = Program().run("");
    VERIFY_DONE(sample);
    QVERIFY2(sample.out.contains("synthetic", Qt::CaseInsensitive) && sample.out.count("±") == 3,
             qPrintable(sample.out));
  }
};

}  // namespace poolbench::testing

using poolbench::testing::CommandsTest;
POOLBENCH_SUITE(CommandsTest)
#include "commands_test.moc"

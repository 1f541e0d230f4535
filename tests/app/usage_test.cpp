#include <QDir>
#include <QImage>

#include "core/compute/version.h"
#include "core/settings/setting_table.h"
#include "tests/app/program.h"

namespace poolbench::testing {

class UsageTest : public QObject {
  Q_OBJECT

  Program program_;

 private slots:
  void helpAndVersionNeedNoWorkspace() {
    QCOMPARE(program_.run("--version").out, "poolbench " + programVersion() + '\n');
    QVERIFY(program_.run("--help").out.contains("add-class"));
    QVERIFY(program_.run("run --help").out.contains("--preset"));
    QVERIFY(!QFileInfo::exists(program_.path("workspace")));
  }

  void badInputExitsWithTwoAndTheCause_data() {
    QTest::addColumn<QString>("cause");
    QDir().mkpath(program_.path("one/only"));
    for (const QString& image : program_.images().mid(0, 4)) {
      QFile::copy(image, program_.path("one/only/" + QFileInfo(image).fileName()));
    }
    QTest::newRow("run scenes --set pooling.layuot=2x2") << "pooling.layout";
    QTest::newRow("run scenes --set normalization.p=0.5") << "normalization.p";
    QTest::newRow("run scenes --set image.side") << "KEY=VALUE";
    QTest::newRow("run scenes --set protocol.train=2,9") << "9";
    QTest::newRow("run scenes --preset ivf") << "ifv";
    QTest::newRow("run scenes --config absent.toml") << "absent.toml";
    QTest::newRow("run scenes --threads 0") << "--threads";
    QTest::newRow("run scenes --memory 1,5") << "--memory";
    QTest::newRow("run scenes --workspace scenes/work") << "inside";
    QTest::newRow("run scenes --workspace small.toml") << "is a file";
    QTest::newRow("run scenes --fast") << "--fast";
    QTest::newRow("run absent") << "absent";
    QTest::newRow("run one") << "class";
    QTest::newRow("chekc scenes") << "check";
    QTest::newRow("bins 3x0") << "3x0";
    QTest::newRow("bins 2x2 --set normalization.p=1,2") << "several values";
    QTest::newRow("compare 1 2") << "no run 1";
    QTest::newRow("runs --delete") << "--delete";
    QTest::newRow("runs --export table.xls") << ".csv";
    QTest::newRow("train scenes") << "--out";
    QTest::newRow("train scenes --out absent/m") << "absent";
    QTest::newRow("train scenes --out m --split 0") << "from 1 to 10";
    QTest::newRow("predict small.toml scenes") << "small.toml";
    QTest::newRow("preview small.toml --out p.png") << "small.toml";
    QTest::newRow("reproduce table99 scenes") << "table1";
    QTest::newRow("merge scenes") << "runs.sqlite";
    QTest::newRow("cache limit") << "limit GB";
  }

  void badInputExitsWithTwoAndTheCause() {
    QFETCH(const QString, cause);
    const Finished refused = program_.run(QTest::currentDataTag());
    VERIFY_EXIT(refused, 2, cause);
    QCOMPARE(refused.out, "");
  }

  void refusedSweepsStoreNothing() {
    QCOMPARE(program_.run("runs --json").json().value("runs"), QJsonArray());
  }

  void binsHaveThePapersWeights() {
    const QJsonArray bins = program_.run("bins 1x1+2x2+4x4 --preset llc-grsp-hfn --json")
                                .json()
                                .value("bins")
                                .toArray();
    QCOMPARE(bins.size(), 21);
    QVERIFY(std::abs(bins[0]["weight"].toDouble() - 57.735) < 1e-3);
    QVERIFY(std::abs(bins[20]["weight"].toDouble() - 14.434) < 1e-3);
    QVERIFY(bins[2]["x"] == 0.5 && bins[2]["y"] == 0 && bins[2]["width"] == 0.5);
  }

  void aFlagOverridesTheFileAndTheFileThePreset() {
    const QJsonArray options =
        program_.run("options --json --set vocabulary.size=9 --config small.toml --preset llc")
            .json()
            .value("options")
            .toArray();
    QCOMPARE(options.size(), std::ssize(settingTable()));
    QJsonObject values;
    for (const QJsonValue option : options) values[option["key"].toString()] = option["value"];
    QVERIFY(values["vocabulary.size"] == "9" && values["image.side"] == "48" &&
            values["encoding.method"] == "llc");
  }

  void previewWritesThePictureAndTheBins() {
    const QString preview =
        "preview \"" + program_.images().first() + "\" --set image.side=96 --out ";
    VERIFY_DONE(program_.run(preview + "plain.png"));
    const QImage plain(program_.path("plain.png"));
    QCOMPARE(std::max(plain.width(), plain.height()), 96);
    VERIFY_DONE(program_.run(preview + "few.svg --bins --set pooling.layout=1x1"));
    VERIFY_DONE(program_.run(preview + "many.svg --bins --set pooling.layout=4x4"));
    QVERIFY(program_.read("many.svg").count('<') >= program_.read("few.svg").count('<') + 15);
  }

  void checkFindsSkippedAndIdenticalFiles() {
    const Program own;
    QFile::copy(own.images().first(), QFileInfo(own.images().last()).path() + "/twin.png");
    own.write(QFileInfo(own.images().first()).path() + "/broken.png", "no picture");
    const QJsonObject report = own.run("check scenes --json").json();
    QCOMPARE(report["images"], 33);
    QCOMPARE(report["classes"].toObject().size(), 4);
    QVERIFY(report["skipped"][0]["path"].toString().endsWith("broken.png"));
    QVERIFY(report["duplicates"][0][1].toString().endsWith("twin.png"));
    QCOMPARE(report["conflicts"], report["duplicates"]);
    QVERIFY(own.run("check scenes").out.contains("labels differ"));
  }

  void theSettingsPageIsCurrent() {
    QVERIFY2(program_.run("generate settings").out == program_.read(sourcePath("docs/settings.md")),
             "Regenerate it: build/poolbench generate settings > docs/settings.md");
  }

  void theManualHasEveryOption() {
    const QString page = program_.run("generate man").out;
    QVERIFY(page.startsWith(".TH POOLBENCH 1"));
    QVERIFY(page.contains("predict MODEL PATH...") && page.contains("\\-\\-partition NAME"));
  }

  void bashCompletes() {
    program_.write("complete.bash", program_.run("generate bash").out.toUtf8());
    const auto completed = [&](const QString& words) {
      return program_
          .runOther("bash", {"-c", ". ./complete.bash; COMP_WORDS=(poolbench " + words +
                                       "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _poolbench; echo "
                                       "-n \"${COMPREPLY[*]}\""})
          .out;
    };
    QCOMPARE(completed("ru"), "run runs");
    QCOMPARE(completed("submit --par"), "--partition");
    QCOMPARE(completed("run x --preset ll"), "llc llc-grsp-hfn");
    QCOMPARE(completed("run --set pooling.la"), "pooling.layout=");
    QCOMPARE(completed("run --set encoding.method = vl"), "vlad");
    QCOMPARE(completed("run sce"), "");
  }

  void aFullStdoutIsAFailure() {
    VERIFY_EXIT(program_.runOther("sh", {"-c", "\"$0\" options >/dev/full", POOLBENCH_PROGRAM}), 1,
                "Cannot write");
  }
};

}  // namespace poolbench::testing

using poolbench::testing::UsageTest;
POOLBENCH_SUITE(UsageTest)
#include "usage_test.moc"

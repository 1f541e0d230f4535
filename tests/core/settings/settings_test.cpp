#include <QProcess>
#include <QTemporaryDir>
#include <cmath>

#include "core/compute/random.h"
#include "core/settings/command_line.h"
#include "core/settings/presets.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/settings_file.h"
#include "tests/support/suite.h"

namespace poolbench {

class SettingsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  Sweep read(const QByteArray& bytes, const QString& presetName = {}) const {
    QFile file(folder_.filePath("settings.toml"));
    if (file.open(QIODevice::WriteOnly)) file.write(bytes);
    file.close();
    return readSettingsFile(file.fileName(), presetName);
  }

 private slots:
  void defaultsAreCanonical() { QVERIFY(Settings(Settings().values()) == Settings()); }

  void valuesHaveOneSpelling() {
    const std::vector<std::array<QString, 3>> cases{
        {"classifier.cost", "1e1", "10"},        {"classifier.cost", " AUTO ", "auto"},
        {"classifier.cost", "0.00001", "1e-05"}, {"vocabulary.samples", "1e6", "1000000"},
        {"Normalization.P", "Infinity", "inf"},  {"descriptors.window", "32 + 16+16", "16+32"},
        {"image.enlarge", "No", "false"},        {"descriptors.channels", "LCS+sift", "sift+lcs"},
        {"pooling.layout", "2X2@2x2", "2x2"},    {"vocabulary.gain", "-0", "0"}};
    for (const auto& [key, typed, canonical] : cases) {
      QCOMPARE(Settings().set(key, typed).text(key), canonical);
    }
    QVERIFY(std::isinf(Settings().set("normalization.p", "inf").number("normalization.p")));
    QCOMPARE(Settings().set("pooling.candidates", "1x1+2x2/3x3").parts("pooling.candidates"),
             QStringList({"1x1+2x2", "3x3"}));
  }

  void mistakesNameTheCause() {
    const std::vector<std::array<QString, 3>> cases{
        {"pooling.layuot", "1x1", "pooling.layout"},
        {"stride", "4", "descriptors.stride"},
        {"image.side", "8", "from 16"},
        {"image.side", "100.5", "whole number"},
        {"normalization.w", "nan", "a number"},
        {"normalization.w", "inf", "a number"},
        {"normalization.p", "1,5", "point"},
        {"descriptors.window", "16+18", "multiple of 4"},
        {"descriptors.channels", "auto+sift", "alone"},
        {"encoding.method", "fisher", "ifv"},
        {"pooling.layout", "2y2", "pooling.layout"},
        {"image.side", "", "image.side"}};
    for (const auto& mistake : cases) {
      const QString error = testing::inputErrorOf([&] { Settings().set(mistake[0], mistake[1]); });
      QVERIFY2(error.contains(mistake[2]), qPrintable(mistake[0] + ": " + error));
    }
  }

  void digestsSeeOnlyEarlierSteps() {
    const Settings changed = Settings().set("pooling.layout", "5x5");
    QVERIFY(changed.digestThrough(Step::Encoding) == Settings().digestThrough(Step::Encoding));
    QVERIFY(changed.digestThrough(Step::Pooling) != Settings().digestThrough(Step::Pooling));
  }

  void presetsDifferAsThePapersSay() {
    QVERIFY(presets().front().settings == Settings());
    QCOMPARE(differingKeys(std::array{preset("IFV").settings, preset("ifv-grsp-hfn").settings}),
             QStringList({"pooling.layout", "normalization.method"}));
    QCOMPARE(differingKeys(std::array{preset("spm").settings, preset("dictionary").settings}),
             QStringList("vocabulary.selection"));
    QVERIFY(testing::inputErrorOf([] { preset("lcc"); }).contains("nearest is llc"));
  }

  void keysOfOtherVersionsDiffer() {
    const SettingValues old{{"a.gone", "1"}, {"image.side", "64"}};
    const SettingValues now{{"image.side", "64"}, {"protocol.seed", "0"}};
    QCOMPARE(differingKeys({&old, &now}), QStringList({"protocol.seed", "a.gone"}));
  }

  void sweepsKeepTheOrderGiven() {
    Sweep sweep;
    sweep.assign("normalization.w=7,8").assign("protocol.seed=2,1,2.0").assign("image.side=32,64");
    QStringList runs;
    for (const Settings& run : sweep.assign("normalization.w=9").expand()) {
      runs << run.text("protocol.seed") + ' ' + run.text("image.side") + ' ' +
                  run.text("normalization.w");
    }
    QCOMPARE(runs, QStringList({"2 32 9", "2 64 9", "1 32 9", "1 64 9"}));
  }

  void hugeSweepsAreRefused() {
    QStringList values;
    for (int value = 100; value < 201; ++value) values << QString::number(value);
    const Sweep sweep = Sweep().set("image.side", values).set("protocol.seed", values);
    QVERIFY(testing::inputErrorOf([&] { sweep.expand(); }).contains("10201"));
  }

  void filesAreReadAsPeopleTypeThem() {
    const QByteArray typed =
        "\xEF\xBB\xBFPreset = 'LLC'\r\n\r\n[Normalization]\r\nP = [1.0, \"2\", inf]\r\n"
        "[image]\r\nside = [64, 32] # pixels\r\nenlarge = false";
    Sweep expected(preset("llc").settings);
    expected.assign("normalization.p=1,2,inf")
        .assign("image.side=64,32")
        .assign("image.enlarge=no");
    QVERIFY(read(typed) == expected);
    QCOMPARE(read(typed, "ifv").base().text("encoding.method"), "ifv");
  }

  void fileErrorsNameTheLine() {
    const std::vector<std::pair<QByteArray, QString>> cases{
        {"[image]\nsdie = 3", "image.side"},       {"[encoding]\nmethod = llc", "quotes"},
        {"image.side=32\nimage.Side=64", "twice"}, {"[image]\nside = []", "no value"},
        {"[image]\nside = [[32]]", "one list"},    {"[image]\npreset = 'llc'", "above"}};
    for (const auto& mistake : cases) {
      const QString error = testing::inputErrorOf([&] { read(mistake.first); });
      QVERIFY2(error.contains("settings.toml, line 2") && error.contains(mistake.second),
               qPrintable(error));
    }
  }

  void writtenFilesReadBack() {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
      Sweep sweep(presets()[random.below(presets().size())].settings);
      for (int axis = 0; axis < trial % 8; ++axis) {
        const SettingSpec& spec = settingTable()[random.below(settingTable().size())];
        QStringList values = spec.words + QStringList{spec.defaultValue};
        if (spec.type == SettingType::Number) {
          values << QString::number(random.uniform(spec.minimum, spec.maximum), 'g', 17);
        }
        sweep.set(spec.key, values);
      }
      writeSettingsFile(folder_.filePath("written.toml"), sweep);
      QVERIFY(readSettingsFile(folder_.filePath("written.toml")) == sweep);
    }
  }

  void commandLinesSurviveTheShell() {
    const QString source = "/my photos/it's $HOME `id` *\n";
    const Sweep sweep =
        Sweep(preset("llc").settings).assign("protocol.seed=1,2").assign("pooling.layout=2x2*3");
    QProcess shell;
    shell.start("sh", {"-c", "printf '%s|' " + runCommandLine(source, sweep)});
    QVERIFY(shell.waitForFinished());
    QCOMPARE(QString(shell.readAll()),
             "poolbench|run|" + source +
                 "|--preset|llc|--set|pooling.layout=2x2*3|--set|protocol.seed=1,2|");
  }
};

}  // namespace poolbench

using poolbench::SettingsTest;
POOLBENCH_SUITE(SettingsTest)
#include "settings_test.moc"

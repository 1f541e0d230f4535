#include "core/report/reproduction_report.h"
#include "core/report/table_formats.h"
#include "core/settings/presets.h"
#include "tests/support/invented_runs.h"
#include "tests/support/suite.h"

namespace poolbench {

class ReproductionTest : public QObject {
  Q_OBJECT

  static Reproduction plan(const QString& table, const QString& benchmark,
                           const QStringList& overrides = {}) {
    Dataset dataset;
    dataset.name = "photos";
    dataset.benchmark = benchmark;
    if (benchmark == "Bird-200") dataset.partNames.resize(15);
    return planReproduction(paperTable(table), dataset, overrides);
  }

  static QString printedFor(const Reproduction& plan, const Settings& settings) {
    const auto row = std::ranges::find(plan.rows, settings, &ReproductionRow::settings);
    return row == plan.rows.end() ? "no row" : row->printed.value_or(PrintedFigure()).mean;
  }

  static QStringList benchmarks() {
    return QString(
               "Sport-8 Scene-15 LandUse-21 Indoor-67 SUN-397 Bird-6 Butterfly-7 Flower-17 "
               "Caltech101 Caltech256 VOC07 Pet-37 Aircraft Flower-102 Dog-120 Bird-200")
        .split(' ');
  }

 private slots:
  void tablesGoBySeveralNames() {
    for (const char* name : {"table3", "III", "3", "Table III", "table-3"}) {
      QCOMPARE(paperTable(name).key, "table3");
    }
    QCOMPARE(paperTable("Figure 4").key, "fig4");
    QCOMPARE(paperTable("dict_fig4").key, "dict-fig4");
    QVERIFY(testing::inputErrorOf([] { paperTable("VIII"); }).contains("dict-table2"));
  }

  // The paper prints its baselines in up to three tables, which checks both the figures and the
  // settings that they are attached to.
  void equalSettingsHaveEqualPrintedFigures() {
    QStringList disagreements;
    int repeated = 0;
    for (const QString& benchmark : benchmarks()) {
      std::map<SettingValues, QString> seen;
      for (const PaperTable& table : paperTables()) {
        if (!table.prints(benchmark) || table.key.startsWith("dict")) continue;
        for (const ReproductionRow& row : plan(table.key, benchmark).rows) {
          QVERIFY(row.printed);
          if (!row.settings || !row.printed) continue;
          const auto [entry, added] = seen.try_emplace(row.settings->values(), row.printed->mean);
          repeated += added ? 0 : 1;
          const bool hfn = row.settings->is("normalization.method", "hierarchical");
          if (entry->second == row.printed->mean ||
              (benchmark == "Scene-15" && !hfn && row.labels[0].contains("GRSP")))
            continue;
          disagreements.append(entry->second + '/' + row.printed->mean);
        }
      }
      QVERIFY(seen.size() >= 8);
    }
    QVERIFY(repeated > 50);
    QCOMPARE(disagreements, QStringList({"81.52/81.19", "49.90/49.80"}));
  }

  void rowsCarryThePapersSettings() {
    const Settings ifv = preset("ifv").settings;
    QCOMPARE(printedFor(plan("I", "Scene-15"),
                        Settings(ifv).set("pooling.layout", "1x1+3x3@2x2+1x4@1x3")),
             "90.35");
    QCOMPARE(printedFor(plan("III", "LandUse-21"), Settings(ifv).set("normalization.p", "1")),
             "66.19");
    QCOMPARE(printedFor(plan("V", "LandUse-21"), preset("ifv-grsp-hfn").settings), "94.36");
    QCOMPARE(printedFor(plan("VI", "VOC07"), preset("llc-grsp-hfn").settings), "56.89");
    Settings dictionary = preset("dictionary").settings;
    QCOMPARE(printedFor(plan("dict-table2", "Scene-15"), dictionary.set("vocabulary.size", "100")),
             "77.2");
    QCOMPARE(printedFor(plan("dict-fig4", "Indoor-67"), dictionary.set("vocabulary.size", "400")),
             "42.31");
    QCOMPARE(plan("fig4", "").settings().size(), 24U);
    QCOMPARE(plan("dict-fig3", "Scene-15").settings().size(), 12U);
  }

  void sceneFifteenRunsBothLayouts() {
    const Reproduction scenes = plan("V", "Scene-15");
    QCOMPARE(scenes.settings().size(), 12U);
    for (const char* layout : {"1x1+3x3@2x2+1x3", "1x1+4x4@2x2+1x4@1x3"}) {
      Settings settings = preset("ifv-grsp-hfn").settings;
      QCOMPARE(printedFor(scenes, settings.set("pooling.layout", layout)), "90.67");
    }
  }

  void overridesChangeOrPickRows() {
    const Reproduction changed = plan("I", "", {"descriptors.window=32", "encoding.method=ifv"});
    QCOMPARE(changed.rows.size(), 9U);
    for (const Settings& settings : changed.settings()) {
      QVERIFY(settings.is("descriptors.window", "32") && settings.is("image.side", "600"));
    }
    QCOMPARE(changed.notes.first(), "Changed from the paper: descriptors.window=32.");
    QVERIFY(testing::inputErrorOf([] {
              plan("dict-table2", "", {"vocabulary.size=64"});
            }).contains("50, 100, 200, 400"));
    QVERIFY(
        testing::inputErrorOf([] { plan("I", "", {"image.side=64,128"}); }).contains("one value"));
  }

  void oursStandBesideThePrinted() {
    const Reproduction birds = plan("VII", "Bird-200", {"encoding.method=ifv"});
    std::vector<RunRecord> runs(birds.settings().size());
    runs[0] = testing::inventedRecord(1, {}, 45);
    runs[1] = {.id = 2, .status = RunStatus::Running};
    runs.back() = testing::inventedRecord(3, {}, 70);
    const QStringList lines =
        formatTable(reproductionTable(birds, runs), TableFormat::Csv).split('\n');
    QVERIFY(lines.contains("Gavves et al. [54],,,62.7,,,"));
    QVERIFY(lines.contains("IFV,45.00,0.50,46.61,0.48,-1.61,"));
    QVERIFY(lines.contains("IFV + GRSP,,,48.25,0.45,," + statusLabel(RunStatus::Running)));
    QVERIFY(lines.contains("IFV + parts and groups,70.00,0.50,66.87,,,"));
    QVERIFY(birds.notes.join(' ').contains("not comparable"));

    const Table unknown = reproductionTable(plan("V", ""), std::vector<RunRecord>(8));
    QCOMPARE(unknown.columns.size(), 2U);
    QVERIFY(plan("I", "Dog-120").notes.contains("They are in table2."));
  }

  void aPartialCopyIsNotComparable() {
    const auto prepared = [](const QString& benchmark, int classes, int perClass) {
      QStringList names;
      for (int label = 0; label < classes; ++label) names.append(QString::number(label));
      const std::shared_ptr<Dataset> dataset = testing::labelledDataset(names, perClass);
      std::uint64_t number = 0;
      for (Sample& sample : dataset->samples) sample.picture = Hasher().add(++number).digest();
      dataset->benchmark = benchmark;
      if (benchmark == "Scene-15") dataset->paperTrainImages = 100;
      Reproduction made = planReproduction(paperTable(benchmark == "VOC07" ? "VI" : "V"), *dataset);
      prepareReproduction(made, dataset, Job());
      return made;
    };
    QVERIFY(std::ranges::all_of(prepared("Scene-15", 15, 110).rows, &ReproductionRow::comparable));
    QVERIFY(prepared("Scene-15", 3, 110).notes[0].endsWith("Classes: 3 here, 15 in the paper."));
    QVERIFY(prepared("VOC07", 20, 4).notes[0].contains("40 and 40 here, 5011 and 4952"));
    const Reproduction few = prepared("Scene-15", 15, 4);
    QVERIFY(few.notes[0].contains("a class: 2 here, 100 in the paper"));
    const std::vector<RunRecord> runs(12, testing::inventedRecord(1, {}, 70));
    QCOMPARE(reproductionTable(few, runs).columns.back().title, "Printed");
  }

  void figureThreeDrawsALineForEachMethod() {
    const std::vector<RunRecord> runs(12, testing::inventedRecord(1, {}, 70));
    const Chart chart = reproductionChart(plan("dict-fig3", "Scene-15"), runs);
    QCOMPARE(chart.series.size(), 7U);
    const Series& printed = chart.series.back();
    QVERIFY(printed.reference && printed.points[3].x == 400 && printed.points[3].y == 82.5);
  }
};

POOLBENCH_SUITE(ReproductionTest);

}  // namespace poolbench

#include "reproduction_test.moc"

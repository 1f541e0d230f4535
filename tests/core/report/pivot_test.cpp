#include <set>

#include "core/compute/random.h"
#include "core/report/run_charts.h"
#include "core/report/run_table.h"
#include "core/report/table_formats.h"
#include "tests/support/invented_runs.h"
#include "tests/support/suite.h"

namespace poolbench {

class PivotTest : public QObject {
  Q_OBJECT

  /// Runs 1 to 6 score 81 to 86.
  static std::vector<RunRecord> sweep() {
    std::vector<RunRecord> runs;
    for (const char* method : {"separate", "global"}) {
      for (const char* w : {"1000", "5", "20"}) {
        const RunId id = std::ssize(runs) + 1;
        runs.push_back(testing::inventedRecord(
            id, {{"normalization.method", method}, {"normalization.w", w}}, 80.0 + id));
      }
    }
    return runs;
  }

  static std::vector<RunId> idsOf(const RunRefs& runs) {
    std::vector<RunId> ids;
    for (const RunRecord* run : runs) ids.push_back(run->id);
    return ids;
  }

  static PivotAxes byWeight() { return {"normalization.w", "normalization.method"}; }

 private slots:
  void theTableShowsOnlyWhatDiffers() {
    std::vector<RunRecord> runs = sweep();
    runs.resize(2);
    QCOMPARE(formatTable(runTable(refsTo(runs)), TableFormat::Csv),
             "Run,normalization.w,Accuracy (%),Accuracy (%) std,Length,Time (s)\n"
             "1,1000,81.00,0.50,1000,1.0\n2,5,82.00,0.50,2000,2.0\n");
    runs[0].converged = false;
    runs[1].status = RunStatus::Interrupted;
    runs[1].name = "mine";
    const QString text = formatTable(runTable(refsTo(runs)), TableFormat::Csv);
    QVERIFY2(text.contains("not converged\n2,mine,5,,,,,"), qPrintable(text));
    QVERIFY(runTable(refsTo(runs), true).columns.size() > settingTable().size());
  }

  void sortsAndFilters() {
    std::vector<RunRecord> runs = sweep();
    runs[5].status = RunStatus::Queued;
    runs[1].note = "Night shots";
    RunRefs refs = refsTo(runs);
    sortRuns(refs, {RunColumn::Kind::Setting, {.title = "", .key = "normalization.w"}},
             Qt::AscendingOrder);
    QCOMPARE(idsOf(refs), std::vector<RunId>({2, 5, 3, 6, 1, 4}));
    sortRuns(refs, {RunColumn::Kind::Score}, Qt::DescendingOrder);
    QCOMPARE(idsOf(refs), std::vector<RunId>({5, 4, 3, 2, 1, 6}));
    QCOMPARE(idsOf(filterRuns(refs, " GLOB  w=5 ")), std::vector<RunId>{5});
    QCOMPARE(idsOf(filterRuns(refs, "night")), std::vector<RunId>{2});
    QVERIFY(filterRuns(refs, "w=100").empty());
  }

  void laysOutTwoSettingsInTheirOwnOrder() {
    const std::vector<RunRecord> runs = sweep();
    const PivotAxes axes = suggestedAxes(refsTo(runs));
    QVERIFY(axes.rows == byWeight().rows && axes.columns == byWeight().columns);
    const Table table = pivotTable(makePivot(refsTo(runs), axes));
    QCOMPARE(formatTable(table, TableFormat::Csv),
             "normalization.w,global,global std,separate,separate std\n"
             "5,85.00,0.50,82.00,0.50\n20,86.00,0.50,83.00,0.50\n1000,84.00,0.50,81.00,0.50\n");
    QVERIFY(table.rows[1][1].best && !table.rows[0][1].best && table.notes.isEmpty());
    QVERIFY(testing::inputErrorOf([&] {
              makePivot(refsTo(runs), {"pooling.layot", ""});
            }).contains("pooling.layout"));
  }

  void saysWhatElseDiffers() {
    std::vector<RunRecord> runs = sweep();
    for (int run = 0; run < 3; ++run) runs[run].settings["image.side"] = "600";
    QCOMPARE(makePivot(refsTo(runs), byWeight()).notes,
             QStringList{"The runs in a row also differ in: Longer side."});

    runs = sweep();
    runs[0].settings["classifier.cost"] = "3";
    QCOMPARE(makePivot(refsTo(runs), byWeight()).rowKeys,
             QStringList({"normalization.w", "classifier.cost"}));

    // The same folder after an edit, and then the same settings from another version.
    runs = {sweep()[0], sweep()[0]};
    runs[1].id = 9;
    runs[1].fingerprint = {1ULL << 60, 0};
    QCOMPARE(makePivot(refsTo(runs), byWeight()).rowKeys.last(), "dataset");
    runs[1].fingerprint = {};
    QCOMPARE(makePivot(refsTo(runs), byWeight()).rowKeys.last(), "run");
  }

  void aRowNamesItsDatasetEvenIfASettingGoesWithIt() {
    std::vector<RunRecord> runs{testing::inventedRecord(1, {{"vocabulary.size", "16"}}, 50),
                                testing::inventedRecord(2, {{"vocabulary.size", "32"}}, 90)};
    runs[1].datasetName = "another";
    const Pivot pivot = makePivot(refsTo(runs), {"vocabulary.size", {}});
    QCOMPARE(pivot.rowKeys, QStringList({"vocabulary.size", "dataset"}));
    QVERIFY(!pivotTable(pivot).rows[1].back().best);
  }

  void everyRunGetsACellOfItsOwn() {
    Random random(5);
    const QStringList keys{"image.side", "vocabulary.size", "descriptors.stride", "protocol.seed"};
    for (int trial = 0; trial < 40; ++trial) {
      std::vector<RunRecord> runs;
      for (std::size_t left = 1 + random.below(12); left > 0; --left) {
        SettingValues values;
        for (const QString& key : keys) values[key] = QString::number(16 + random.below(3));
        runs.push_back(testing::inventedRecord(std::ssize(runs) + 1, values, 50));
      }
      const Pivot pivot = makePivot(refsTo(runs), {keys[0], keys[1]});
      std::set<const RunRecord*> placed;
      for (std::size_t row = 0; row < pivot.rows.size(); ++row) {
        for (qsizetype column = 0; column < pivot.columns.size(); ++column) {
          const RunRecord* run = pivot.cells[row][column];
          if (!run) continue;
          placed.insert(run);
          QCOMPARE(settingOf(*run, keys[0]), pivot.rows[row][0]);
          QCOMPARE(settingOf(*run, keys[1]), pivot.columns[column]);
        }
      }
      QCOMPARE(placed.size(), runs.size());
      for (const QString& key : differingSettings(refsTo(runs))) {
        QVERIFY(key == keys[1] || pivot.rowKeys.contains(key) ||
                pivot.notes.join(' ').contains(settingTitle(key)));
      }
    }
  }

  void chartsHoldTheRunsFigures() {
    const std::vector<RunRecord> runs = sweep();
    const Pivot pivot = makePivot(refsTo(runs), byWeight());
    const Chart lines = pivotChart(pivot, RunPlot::Lines);
    QVERIFY(lines.logarithmicX && lines.categories.isEmpty());
    QCOMPARE(lines.series[0].name, "global");
    const ChartPoint& last = lines.series[0].points.back();
    QVERIFY(last.x == 1000 && last.y == 84 && last.error == 0.5);
    QCOMPARE(pivotChart(pivot, RunPlot::Bars).categories, QStringList({"5", "20", "1000"}));
    QCOMPARE(pivotChart(pivot, runPlotNamed("length")).series[1].points[0].x, 2000.0);
    QCOMPARE(pivotChart(pivot, RunPlot::Time).series[1].points[0].x, 2.0);
  }

  void aCrowdedChartKeepsTheBestAndSaysSo() {
    std::vector<RunRecord> runs;
    for (int id = 1; id <= 100; ++id) {
      runs.push_back(testing::inventedRecord(id, {{"vocabulary.size", QString::number(id)}}, id));
    }
    const Chart chart = pivotChart(makePivot(refsTo(runs), {"vocabulary.size", ""}), RunPlot::Bars);
    QCOMPARE(chart.categories.first(), "71");
    QVERIFY(chart.notes.contains("The best 30 of 100 rows."));
  }
};

POOLBENCH_SUITE(PivotTest);

}  // namespace poolbench

#include "pivot_test.moc"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QTableView>

#include "tests/support/invented_runs.h"
#include "tests/ui/reports/view_helpers.h"
#include "ui/plots/chart_view.h"

namespace poolbench {

class ResultsViewTest : public QObject {
  Q_OBJECT

  std::unique_ptr<testing::WindowRig> rig_;

  int rows() { return testing::rowsIn(*rig_, "runs"); }
  QString cell(int row, int column) { return testing::cellIn(*rig_, "runs", row, column); }

  int plottedPoints() {
    const auto* view = rig_->find<ChartView>("pivotChart");
    if (!view) return 0;
    int count = 0;
    for (const Series& series : view->chart().series) count += std::ssize(series.points);
    return count;
  }

 private slots:
  /// Runs 1 to 6 score 90, 100, 80, 60, 70 and 50.
  void init() {
    rig_ = std::make_unique<testing::WindowRig>();
    Store store = rig_->session().workspace()->openStore();
    const auto dataset = testing::labelledDataset({"a", "b"}, 10);
    std::vector mistakes{5, 3, 4, 2, 0, 1};
    for (const char* method : {"global", "separate"}) {
      for (const char* w : {"1", "10", "100"}) {
        const int wrong = 2 * mistakes.back();
        mistakes.pop_back();
        testing::storeInventedRun(store, dataset,
                                  {{{"normalization.method", method}, {"normalization.w", w}},
                                   2,
                                   [wrong](int, int sample) { return sample < wrong; }});
      }
    }
    rig_->session().showView(View::Results);
    EVENTUALLY(rows() == 6 && plottedPoints() == 6);
  }

  void cleanup() { rig_.reset(); }

  void sortsByMouseAndKeysAndKeepsTheSelection() {
    auto& table = rig_->get<QTableView>("runs");
    QCOMPARE(table.model()->columnCount(), 6);
    QCOMPARE(cell(0, 1), "50.00 ± 0.00");
    rig_->clickRow("runs", 2);
    QHeaderView& header = *table.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionPosition(1) + 20, 5});
    QCOMPARE(cell(1, 0) + cell(5, 0), "42");
    const QModelIndexList selected = table.selectionModel()->selectedRows();
    QVERIFY(selected.size() == 1 && selected.first().data() == "4");
    rig_->press(Qt::Key_Right);
    rig_->press(Qt::Key_T, Qt::ControlModifier);
    QCOMPARE(cell(0, 0), "2");
  }

  void theFilterNarrowsTheColumnsAndThePlot() {
    rig_->type("runFilter", "w=10");
    EVENTUALLY(rows() == 2 && plottedPoints() == 2);
    QCOMPARE(rig_->get<QTableView>("runs").model()->columnCount(), 5);
    rig_->click("allSettings");
    EVENTUALLY(rig_->get<QTableView>("runs").model()->columnCount() > 40);
    rig_->type("runFilter", "nothing");
    EVENTUALLY(rows() == 0 && plottedPoints() == 0);
  }

  void namingAndDeletingCanBeUndone() {
    rig_->clickRow("runs", 0);
    QTimer answer;
    connect(&answer, &QTimer::timeout, [] {
      auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
      if (!dialog) return;
      dialog->setTextValue("<b>mine</b>");
      dialog->accept();
    });
    answer.start(10);
    rig_->press(Qt::Key_F2);
    EVENTUALLY(cell(0, 1) == "<b>mine</b>");
    rig_->press(Qt::Key_F2, Qt::ShiftModifier);
    EVENTUALLY(rig_->storedRuns().back().note == "<b>mine</b>");

    rig_->press(Qt::Key_Down, Qt::ShiftModifier);
    rig_->press(Qt::Key_Delete);
    EVENTUALLY(rows() == 4);
    rig_->press(Qt::Key_Z, Qt::ControlModifier);
    EVENTUALLY(rows() == 6);
    rig_->press(Qt::Key_Z, Qt::ControlModifier);
    rig_->press(Qt::Key_Z, Qt::ControlModifier);
    EVENTUALLY(cell(0, 1) == "50.00 ± 0.00");
    QVERIFY(rig_->storedRuns().back().note.isEmpty());
  }

  void copiesAndLoadsARunsSettings() {
    rig_->clickRow("runs", 1);
    rig_->press(Qt::Key_C, Qt::ControlModifier);
    QVERIFY(QApplication::clipboard()->text().startsWith("poolbench run /photos"));
    QVERIFY(QApplication::clipboard()->text().contains("normalization.w=10 "));
    rig_->press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(QApplication::clipboard()->text().contains("method = \"separate\""));
    rig_->click("loadSettingsButton");
    QVERIFY(rig_->session().settings().values() == rig_->storedRuns()[4].settings);
  }

  void pivotsPlotsAndExports() {
    testing::chooseEntry(*rig_, "pivotForm", "table");
    EVENTUALLY(testing::cellIn(*rig_, "pivotTable", 1, 2) == "70.00 ± 0.00");
    testing::chooseEntry(*rig_, "pivotRows", "normalization.method");
    EVENTUALLY(testing::rowsIn(*rig_, "pivotTable") == 2);
    QVERIFY(testing::exported(*rig_, "pivot", "a.csv").contains("\nglobal,90.00,0.00,100.00,"));
    QVERIFY(testing::exported(*rig_, "runs", "a.tex").contains("\\textbf{100.00 $\\pm$ 0.00}"));

    testing::chooseEntry(*rig_, "pivotForm", "heatmap");
    rig_->clickRow("runs", 0);
    rig_->clickRow("runs", 3, Qt::ShiftModifier);
    EVENTUALLY(plottedPoints() == 4);
    const QByteArray figure = testing::exported(*rig_, "plot", "a.svg");
    QVERIFY(figure.contains(">80.00<") && !figure.contains(">90.00<"));
  }
};

POOLBENCH_SUITE(ResultsViewTest);

}  // namespace poolbench

#include "results_view_test.moc"

#include "ui/results/pivot_panel.h"

#include <QAction>
#include <QSettings>
#include <QStackedLayout>

#include "core/report/run_charts.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/plots/chart_view.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/report_table_view.h"

namespace poolbench {

struct PivotPanel::Arranged {
  QStringList keys;
  PivotAxes axes;
  Table table;
  Chart chart;
};

PivotPanel::PivotPanel(Session& session, ExportButton& exports, QWidget* parent)
    : QWidget(parent),
      arranging_(session.limits()),
      rows_(choiceBox("pivotRows", 13)),
      columns_(choiceBox("pivotColumns", 13)),
      form_(choiceBox("pivotForm", 16)),
      pages_(new QStackedLayout),
      empty_(new EmptyState({}, {})),
      chart_(new ChartView),
      table_(new ReportTableView(tr("Pivot table"))),
      notes_(mutedLabel()) {
  form_->addItem(tr("Table"), "table");
  const QStringList plots{tr("Bars"),     tr("Points"),         tr("Lines"),
                          tr("Heat map"), tr("Against length"), tr("Against time")};
  for (qsizetype plot = 0; plot < plots.size(); ++plot) {
    form_->addItem(plots[plot], runPlotKeys()[plot]);
  }
  form_->setCurrentIndex(std::max(0, form_->findData(QSettings().value("results/form", "points"))));
  table_->setObjectName("pivotTable");
  chart_->setObjectName("pivotChart");
  chart_->hideTitle();

  auto* controls = new QHBoxLayout;
  addLabelled(controls, tr("Show as"), form_);
  controls->addSpacing(8);
  addLabelled(controls, tr("Rows"), rows_);
  controls->addSpacing(8);
  addLabelled(controls, tr("Columns"), columns_);
  controls->addStretch();
  auto* tablePage = new QVBoxLayout;
  tablePage->addWidget(table_, 1);
  tablePage->addWidget(notes_);
  pages_->addWidget(empty_);
  pages_->addWidget(chart_);
  pages_->addWidget(panelOf(tablePage));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(controls);
  column->addLayout(pages_, 1);

  exports_ = {exports.addTable(tr("Pivot table…"), "pivot", [this] { return table_->table(); }),
              exports.addChart(tr("Plot…"), "plot", [this] { return chart_->chart(); })};
  connect(rows_, &QComboBox::activated, this, [this] { chooseAxis(true); });
  connect(columns_, &QComboBox::activated, this, [this] { chooseAxis(false); });
  connect(form_, &QComboBox::currentIndexChanged, this, [this] {
    QSettings().setValue("results/form", form_->currentData());
    arrange();
  });
  connect(&arranging_, &Task::failed, this,
          [this](const QString& message) { explain(tr("Cannot lay these out"), message); });
}

void PivotPanel::setRuns(RunSelection runs) {
  runs_ = {std::move(runs.stored), finishedOnly(std::move(runs.runs))};
  arrange();
}

void PivotPanel::chooseAxis(bool rows) {
  PivotAxes axes{rows_->currentData().toString(), columns_->currentData().toString()};
  // Choosing the other axis's setting swaps the two.
  if (axes.rows == axes.columns && !axes.rows.isEmpty()) {
    (rows ? axes.columns : axes.rows) = rows ? shown_.rows : shown_.columns;
  }
  chosen_ = axes;
  arrange();
}

void PivotPanel::arrange() {
  if (runs_.runs.empty()) {
    arranging_.cancel();
    explain(tr("Nothing to plot"),
            tr("Finished runs are plotted here. Clear the filter, or wait for the queue."));
    return;
  }
  const QString form = form_->currentData().toString();
  const RunPlot plot = form == "table" ? RunPlot::Bars : runPlotNamed(form);
  arranging_.start(
      [selection = runs_, chosen = chosen_, plot](const Job&) {
        const QStringList keys = pivotKeys(selection.runs);
        const auto varies = [&](const QString& key) { return key.isEmpty() || keys.contains(key); };
        const bool fits = chosen && varies(chosen->rows) && varies(chosen->columns);
        const PivotAxes axes = fits ? *chosen : suggestedAxes(selection.runs);
        const Pivot pivot = makePivot(selection.runs, axes);
        return Arranged{keys, axes, pivotTable(pivot), pivotChart(pivot, plot)};
      },
      [this](const Arranged& arranged) { display(arranged); });
}

void PivotPanel::display(const Arranged& arranged) {
  shown_ = arranged.axes;
  for (const auto& [box, key] : {std::pair(rows_, shown_.rows), {columns_, shown_.columns}}) {
    box->clear();
    box->addItem(tr("None"), QString());
    for (const QString& offered : arranged.keys) box->addItem(pivotKeyTitle(offered), offered);
    box->setCurrentIndex(std::max(0, box->findData(key)));
    box->setEnabled(!arranged.keys.isEmpty());
  }
  table_->setTable(arranged.table);
  notes_->setText((QStringList(arranged.table.title + '.') + arranged.table.notes).join(' '));
  chart_->setChart(arranged.chart);
  pages_->setCurrentWidget(form_->currentData() == "table" ? table_->parentWidget() : chart_);
  for (QAction* action : std::as_const(exports_)) action->setEnabled(true);
}

void PivotPanel::explain(const QString& title, const QString& advice) {
  empty_->setText(title, advice);
  pages_->setCurrentWidget(empty_);
  for (QAction* action : std::as_const(exports_)) action->setEnabled(false);
}

}  // namespace poolbench

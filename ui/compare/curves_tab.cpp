#include "ui/compare/curves_tab.h"

#include <QSpinBox>

#include "core/report/run_facts.h"
#include "ui/common/labels.h"
#include "ui/plots/chart_view.h"
#include "ui/results/panels.h"
#include "ui/results/report_table_view.h"

namespace poolbench {

CurvesTab::CurvesTab(QWidget* parent)
    : QWidget(parent),
      classes_(new ReportTableView(tr("Average precision by class"))),
      split_(new QSpinBox),
      chart_(new ChartView) {
  classes_->setObjectName("curveClasses");
  classes_->setSortingEnabled(true);
  chart_->setObjectName("curves");
  auto* choice = new QHBoxLayout;
  addLabelled(choice, tr("Curves of split"), split_);
  choice->addStretch();
  auto* list = new QVBoxLayout;
  list->addLayout(choice);
  list->addWidget(classes_, 1);
  list->addWidget(mutedLabel(tr("Average precision (%), as the mean over all splits.")));
  (new QVBoxLayout(this))
      ->addWidget(rememberedSplitter("curves", Qt::Horizontal, panelOf(list), 1, chart_, 2));
  connect(classes_, &ReportTableView::rowChosen, this, &CurvesTab::draw);
  connect(split_, &QSpinBox::valueChanged, this, &CurvesTab::draw);
}

void CurvesTab::setRuns(std::shared_ptr<const RunPair> pair) {
  pair_ = std::move(pair);
  runs_ = {pair_->second.get()};
  if (pair_->comparison) runs_.insert(runs_.begin(), pair_->first.get());

  Table table{.columns = {{tr("Class")}}};
  for (const QString& name : pair_->second->dataset->classes) table.rows.push_back({{name}});
  for (const ScoredRun* run : runs_) {
    table.columns.push_back({runTitle(run->record), Column::Kind::Number});
    auto row = table.rows.begin();
    for (const std::optional<double>& score : run->classScores) {
      (row++)->push_back({score ? decimalText(*score) : QString()});
    }
  }
  classes_->setTable(std::move(table));
  split_->setRange(1, static_cast<int>(pair_->second->result.splits.size()));
  classes_->selectRow(0);
}

const Chart& CurvesTab::chart() const { return chart_->chart(); }

void CurvesTab::draw() {
  if (classes_->chosenRow() < 0) return;
  chart_->setChart(precisionRecallChart(runs_, classes_->chosenRow(), split_->value() - 1));
}

}  // namespace poolbench

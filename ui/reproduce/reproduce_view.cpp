#include "ui/reproduce/reproduce_view.h"

#include <QLineEdit>
#include <QStackedLayout>

#include "core/experiment/evaluation.h"
#include "core/report/reproduction_report.h"
#include "core/workspace/workspace.h"
#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/plots/chart_view.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/report_table_view.h"

namespace poolbench {

/// A plan, with an experiment and a record for each of its settings.
struct ReproduceView::Standing {
  Reproduction plan;
  std::vector<Experiment> experiments{};
  std::vector<RunRecord> runs{};
};

ReproduceView::ReproduceView(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      planning_(session.limits()),
      estimating_(session.limits()),
      choice_(choiceBox("paperTable", 24)),
      overrides_(new QLineEdit),
      run_(makePrimary(pushButton(tr("Reproduce"), "runReproduction"))),
      exports_(new ExportButton(session)),
      state_(plainLabel()),
      pages_(new QStackedLayout),
      empty_(new EmptyState({}, {})),
      openDataset_(
          empty_->addButton(tr("Open a dataset"), [&session] { session.showView(View::Start); })),
      table_(new ReportTableView(tr("Our figures beside the printed ones"))),
      chart_(new ChartView) {
  overrides_->setObjectName("overrides");
  overrides_->setPlaceholderText(tr("None. For example: descriptors.window=32 protocol.splits=3"));
  overrides_->setToolTip(plainToolTip(
      tr("KEY=VALUE, separated by spaces, for every row. A setting that the table varies picks "
         "rows instead, as encoding.method=ifv does.")));
  setFocusProxy(choice_);
  state_->setObjectName("reproductionState");
  table_->setObjectName("reproduction");
  chart_->hideTitle();
  exports_->addTable(tr("Table…"), "reproduction", [this] { return table_->table(); });
  exports_->addChart(tr("Plot…"), "reproduction-plot", [this] { return chart_->chart(); });

  auto* what = new QHBoxLayout;
  choice_->setAccessibleName(tr("Reproduce"));
  what->addWidget(choice_, 1);
  what->addWidget(run_);
  what->addWidget(exports_);
  auto* how = new QHBoxLayout;
  addLabelled(how, tr("Changes"), overrides_, 1);
  how->addSpacing(8);
  how->addWidget(state_, 1);
  auto* controls = new QVBoxLayout;
  controls->addLayout(what);
  controls->addLayout(how);
  controls_ = panelOf(controls);
  pages_->addWidget(empty_);
  pages_->addWidget(rememberedSplitter("reproduce", Qt::Horizontal, table_, 1, chart_, 1));
  auto* column = new QVBoxLayout(this);
  column->addWidget(controls_);
  column->addLayout(pages_, 1);

  connect(&session, &Session::datasetChanged, this, &ReproduceView::offerTables);
  connect(&session, &Session::runsChanged, this, &ReproduceView::refresh);
  connect(choice_, &QComboBox::activated, this, &ReproduceView::refresh);
  connect(overrides_, &QLineEdit::textChanged, this, [this] {
    // What was planned no longer fits the text, so it must not be run.
    run_->setEnabled(false);
    typing_.start();
  });
  typing_.setSingleShot(true);
  typing_.setInterval(400);
  connect(&typing_, &QTimer::timeout, this, &ReproduceView::refresh);
  connect(&planning_, &Task::failed, this,
          [this](const QString& message) { explain(tr("This cannot be run as it is"), message); });
  connect(run_, &QPushButton::clicked, this, [this] {
    run_->setEnabled(false);
    session_.enqueue({session_.dataset(), missing_});
  });
  offerTables();
}

void ReproduceView::showEvent(QShowEvent*) { refresh(); }

void ReproduceView::offerTables() {
  const std::shared_ptr<const Dataset>& dataset = session_.dataset();
  controls_->setVisible(dataset != nullptr);
  openDataset_->setVisible(!dataset);
  planning_.cancel();
  if (!dataset) {
    explain(tr("No dataset is open"),
            tr("Open one to run a table or figure of the papers on it. For the papers' own "
               "datasets, the printed figures stand beside ours."));
    return;
  }
  explain({}, {});
  choice_->clear();
  int firstPrinted = -1;
  for (const PaperTable& table : paperTables()) {
    const bool printed = table.prints(dataset->benchmark);
    if (printed && firstPrinted < 0) firstPrinted = choice_->count();
    choice_->addItem(
        printed ? tr("%1 (printed for %2)").arg(table.title, dataset->benchmark) : table.title,
        table.key);
  }
  choice_->setCurrentIndex(std::max(0, firstPrinted));
  refresh();
}

void ReproduceView::refresh() {
  if (!isVisible() || !session_.dataset()) return;
  planning_.start(
      [workspace = session_.workspace(), dataset = session_.dataset(),
       table = paperTable(choice_->currentData().toString()),
       overrides = overrides_->text().split(' ', Qt::SkipEmptyParts)](const Job& job) {
        Standing standing{planReproduction(table, *dataset, overrides)};
        const Store store = workspace->openStore();
        standing.experiments = prepareReproduction(standing.plan, dataset, job);
        for (const Experiment& experiment : standing.experiments) {
          const std::optional<RunId> id = store.find(experiment.identity);
          standing.runs.push_back(id ? store.run(*id) : RunRecord());
        }
        return standing;
      },
      [this](const Standing& standing) { display(standing); });
}

void ReproduceView::display(const Standing& standing) {
  table_->setTable(reproductionTable(standing.plan, standing.runs));
  chart_->setChart(reproductionChart(standing.plan, standing.runs));
  pages_->setCurrentIndex(1);
  exports_->setEnabled(true);

  int done = 0;
  std::vector<Experiment> left;
  missing_.clear();
  for (std::size_t index = 0; index < standing.runs.size(); ++index) {
    const RunRecord& run = standing.runs[index];
    done += run.status == RunStatus::Done ? 1 : 0;
    if (run.id == 0 || run.status == RunStatus::Interrupted || run.status == RunStatus::Failed) {
      left.push_back(standing.experiments[index]);
      missing_.push_back(left.back().settings);
    }
  }
  run_->setEnabled(!left.empty() && !typing_.isActive());
  const QString progress = tr("%1 of %2 runs are done.").arg(done).arg(standing.runs.size());
  state_->setText(progress);
  estimating_.cancel();
  if (left.empty()) return;
  estimating_.start(
      [left, cache = session_.cache()](const Job& job) { return estimate(left, cache, job); },
      [this, progress](const Estimate& expected) {
        state_->setText(progress + ' ' +
                        tr("The rest take about %1.").arg(durationText(expected.seconds)));
      });
}

void ReproduceView::explain(const QString& title, const QString& advice) {
  estimating_.cancel();
  state_->clear();
  run_->setEnabled(false);
  exports_->setEnabled(false);
  empty_->setText(title, advice);
  pages_->setCurrentWidget(empty_);
}

}  // namespace poolbench

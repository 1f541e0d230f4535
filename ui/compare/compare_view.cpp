#include "ui/compare/compare_view.h"

#include <QAction>
#include <QStackedLayout>
#include <QTabWidget>

#include "core/report/comparison_report.h"
#include "core/report/search_choices.h"
#include "core/workspace/workspace.h"
#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/compare/changes_tab.h"
#include "ui/compare/confusion_tab.h"
#include "ui/compare/curves_tab.h"
#include "ui/compare/run_choices.h"
#include "ui/plots/chart_view.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/report_table_view.h"
#include "ui/results/task_strip.h"

namespace poolbench {
namespace {

enum CompareTab { kScoresTab, kChangesTab, kConfusionTab, kCurvesTab };

RunPair readPair(const Store& store, RunId first, RunId second,
                 const std::shared_ptr<const Dataset>& open, const Job& job) {
  const auto read = [&](RunId id) {
    ScoredRun run = readScoredRun(store, id);
    // The open dataset knows where the images are now, even if they have moved since the run.
    if (open && open->fingerprint == run.record.fingerprint) run.dataset = open;
    return std::make_shared<const ScoredRun>(std::move(run));
  };
  RunPair pair;
  pair.first = read(first);
  pair.second = first == second ? pair.first : read(second);
  pair.obstacle = pairingObstacle(*pair.first, *pair.second);
  if (!pair.single() && pair.obstacle.isEmpty()) {
    pair.comparison = compareRuns(*pair.first, *pair.second, job);
  }
  return pair;
}

/// The newest run, after the newest other one on its splits if there is any.
std::pair<RunId, RunId> latestPair(const RunRefs& newestFirst) {
  const RunRecord* newest = newestFirst.front();
  const auto partner = std::find_if(newestFirst.begin() + 1, newestFirst.end(), [&](auto* run) {
    return run->splitsDigest == newest->splitsDigest;
  });
  return {partner == newestFirst.end() ? newest->id : (*partner)->id, newest->id};
}

}  // namespace

CompareView::CompareView(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      feed_(new RunFeed(session, this)),
      choices_(new RunChoices(this)),
      offering_(session.limits()),
      reading_(session.limits()),
      first_(choiceBox("firstRun", 12)),
      second_(choiceBox("secondRun", 12)),
      pages_(new QStackedLayout),
      empty_(new EmptyState({}, {})),
      difference_(headingLabel({}, 2.2)),
      verdict_(headingLabel({}, 1.1)),
      evidence_(mutedLabel()),
      tabs_(new QTabWidget),
      splitChart_(new ChartView),
      splits_(new ReportTableView(tr("Scores by split"))),
      classes_(new ReportTableView(tr("Scores by class"))),
      changes_(new ChangesTab(session)),
      confusion_(new ConfusionTab(session)),
      curves_(new CurvesTab) {
  setFocusProxy(tabs_);
  makePrimary(
      empty_->addButton(tr("Open the editor"), [&session] { session.showView(View::Editor); }));
  choosers_ = panelOf(makeChoosers());
  choosers_->hide();
  pages_->addWidget(new QWidget);
  pages_->addWidget(empty_);
  pages_->addWidget(makeContent());
  auto* progress = new TaskStrip(reading_);
  auto* column = new QVBoxLayout(this);
  column->addWidget(choosers_);
  column->addWidget(progress);
  column->addLayout(pages_, 1);

  const auto fail = [this](const QString& message) {
    explain(tr("Cannot read the runs"), message);
  };
  connect(feed_, &RunFeed::failed, this, fail);
  connect(&reading_, &Task::failed, this, fail);
  connect(progress, &TaskStrip::cancelled, this,
          [this] { explain(tr("Cancelled"), tr("Choose two runs above.")); });
  connect(feed_, &RunFeed::changed, this, &CompareView::offerRuns);
  connect(&session, &Session::comparedRunsChanged, this, &CompareView::choosePair);
}

QLayout* CompareView::makeChoosers() {
  const auto choose = [this](const QComboBox* first, const QComboBox* second) {
    const RunRefs& runs = choices_->runs();
    session_.compareRuns(runs[first->currentIndex()]->id, runs[second->currentIndex()]->id);
    choosePair();
  };
  for (QComboBox* box : {first_, second_}) {
    box->setModel(choices_);
    // A plain list: the style's menu would measure every one of thousands of runs.
    box->setStyleSheet("QComboBox { combobox-popup: 0; }");
    box->setMaxVisibleItems(20);
    connect(box, &QComboBox::activated, this, [this, choose] { choose(first_, second_); });
  }
  QPushButton* swap = pushButton(tr("Swap"), "swapRuns");
  connect(swap, &QPushButton::clicked, this, [this, choose] { choose(second_, first_); });

  exports_ = new ExportButton(session_);
  exports_->setObjectName("exportComparison");
  pairExports_ = {
      exports_->addTable(tr("Scores by split…"), "splits", [this] { return splits_->table(); }),
      exports_->addChart(tr("Plot of the differences…"), "differences",
                         [this] { return splitChart_->chart(); }),
      exports_->addTable(tr("Scores by class…"), "classes", [this] { return classes_->table(); })};
  confusionExports_ = {
      exports_->addTable(tr("Confusion matrix as a table…"), "confusion",
                         [this] { return confusionTable(*confusion_->shownRun()); }),
      exports_->addChart(tr("Confusion matrix as a figure…"), "confusion-matrix",
                         [this] { return confusionChart(*confusion_->shownRun()); })};
  curveExport_ = exports_->addChart(tr("Precision-recall curves…"), "precision-recall",
                                    [this] { return curves_->chart(); });

  auto* row = new QHBoxLayout;
  addLabelled(row, tr("From"), first_, 1);
  addLabelled(row, tr("to"), second_, 1);
  row->addWidget(swap);
  row->addWidget(exports_);
  return row;
}

QWidget* CompareView::makeContent() {
  difference_->setObjectName("difference");
  verdict_->setObjectName("verdict");
  verdict_->setWordWrap(true);
  evidence_->setObjectName("evidence");
  evidence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  splits_->setObjectName("splitScores");
  classes_->setObjectName("classScores");
  classes_->setSortingEnabled(true);
  tabs_->setObjectName("compareTabs");
  tabs_->setAccessibleName(tr("Details of the comparison"));
  splitChart_->hideTitle();
  QSplitter* tables = rememberedSplitter("scores", Qt::Horizontal, splits_, 5, classes_, 6);
  tabs_->addTab(
      paddedPage(rememberedSplitter("differences", Qt::Horizontal, splitChart_, 3, tables, 5)),
      tr("Splits and classes"));
  tabs_->addTab(changes_, tr("Fixed and broken"));
  tabs_->addTab(confusion_, tr("Confusion matrix"));
  tabs_->addTab(curves_, tr("Precision and recall"));

  auto* words = new QVBoxLayout;
  words->setSpacing(2);
  words->addWidget(verdict_);
  words->addWidget(evidence_);
  auto* heading = new QHBoxLayout;
  heading->setContentsMargins(4, 6, 4, 6);
  heading->setSpacing(16);
  heading->addWidget(difference_);
  heading->addLayout(words, 1);
  auto* column = new QVBoxLayout;
  column->addLayout(heading);
  column->addWidget(tabs_, 1);
  return panelOf(column);
}

void CompareView::offerRuns() {
  offering_.start(
      [stored = feed_->runs()](const Job&) { return RunChoices::offerOf(stored); },
      [this](RunChoices::Offer offer) {
        choices_->set(std::move(offer));
        choosers_->setHidden(choices_->runs().empty());
        if (choices_->runs().empty()) {
          explain(tr("Nothing to compare yet"),
                  tr("Finish two runs on the same splits to see whether one is really better, and "
                     "on which classes and images."));
        }
        choosePair();
      });
}

void CompareView::choosePair() {
  if (choices_->runs().empty()) return;
  const auto offered = [this](const std::pair<RunId, RunId>& pair) {
    return choices_->rowOf(pair.first) >= 0 && choices_->rowOf(pair.second) >= 0;
  };
  std::pair<RunId, RunId> pair = session_.comparedRuns();
  if (!offered(pair)) {
    pair = offered(shown_) && shown_.first != shown_.second ? shown_ : latestPair(choices_->runs());
  }
  first_->setCurrentIndex(choices_->rowOf(pair.first));
  second_->setCurrentIndex(choices_->rowOf(pair.second));
  choices_->tellApart(first_->currentIndex(), second_->currentIndex());
  for (QComboBox* box : {first_, second_})
    box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
  shown_ = pair;
  // The titles hold the ids and the names, which is all that can change.
  const QStringList titles{runTitle(*choices_->runs()[first_->currentIndex()]),
                           runTitle(*choices_->runs()[second_->currentIndex()])};
  if (std::exchange(shownTitles_, titles) != titles) read(pair.first, pair.second);
}

void CompareView::read(RunId first, RunId second) {
  pages_->currentWidget()->setEnabled(false);
  exports_->setEnabled(false);
  reading_.start(
      [workspace = session_.workspace(), open = session_.dataset(), first, second](const Job& job) {
        return std::make_shared<const RunPair>(
            readPair(workspace->openStore(), first, second, open, job));
      },
      [this](const std::shared_ptr<const RunPair>& pair) { display(pair); });
}

void CompareView::display(const std::shared_ptr<const RunPair>& pair) {
  displayVerdict(*pair);
  const std::optional<Comparison>& comparison = pair->comparison;
  if (comparison) {
    splitChart_->setChart(differenceChart(*comparison));
    splits_->setTable(splitTable(*comparison));
    classes_->setTable(classTable(*comparison));
  }
  const bool multiLabel = pair->second->dataset->multiLabel;
  changes_->setRuns(pair);
  confusion_->setRuns(pair);
  if (multiLabel) curves_->setRuns(pair);

  const int before = tabs_->currentIndex();
  for (const int tab : {kScoresTab, kChangesTab}) {
    tabs_->setTabVisible(tab, comparison.has_value());
  }
  tabs_->setTabVisible(kConfusionTab, !multiLabel);
  tabs_->setTabVisible(kCurvesTab, multiLabel);
  tabs_->setCurrentIndex(tabs_->isTabVisible(before) ? before
                         : multiLabel                ? kCurvesTab
                                                     : kConfusionTab);
  for (QAction* action : std::as_const(pairExports_)) action->setEnabled(comparison.has_value());
  for (QAction* action : std::as_const(confusionExports_)) action->setEnabled(!multiLabel);
  curveExport_->setEnabled(multiLabel);
  exports_->setEnabled(true);
  pages_->setCurrentIndex(2);
  pages_->currentWidget()->setEnabled(true);
}

void CompareView::displayVerdict(const RunPair& pair) {
  const RunRecord& run = pair.second->record;
  QColor colour = palette().color(QPalette::WindowText);
  if (const std::optional<Comparison>& comparison = pair.comparison) {
    const PairedDifference& difference = comparison->difference;
    difference_->setText(signedText(difference.mean));
    colour = !difference.resolved() ? mutedColour(palette())
             : difference.mean > 0  ? betterColour(palette())
                                    : worseColour(palette());
    verdict_->setText(verdictText(*comparison));
    const QString changes = settingChanges(pair.first->record, run).join("; ");
    evidence_->setText((evidenceText(*comparison) + '\n' + changes).trimmed());
  } else if (pair.single()) {
    difference_->setText(scoreCell(run).fullText());
    verdict_->setText(QString("%1: %2").arg(runTitle(run), metricTitle(run.metric)));
    const QString choices = choiceNotes(run, pair.second->result).join(' ');
    evidence_->setText(
        (choices + '\n' + tr("Choose another run above to compare the two.")).trimmed());
  } else {
    difference_->clear();
    verdict_->setText(tr("These runs cannot be compared"));
    evidence_->setText(pair.obstacle);
  }
  difference_->setHidden(difference_->text().isEmpty());
  setTextColour(difference_, colour);
}

void CompareView::explain(const QString& title, const QString& advice) {
  reading_.cancel();
  shownTitles_.clear();
  empty_->setText(title, advice);
  empty_->setEnabled(true);
  pages_->setCurrentWidget(empty_);
  exports_->setEnabled(false);
}

}  // namespace poolbench

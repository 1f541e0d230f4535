#include "ui/results/results_view.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QShortcut>
#include <QStackedLayout>

#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/pivot_panel.h"
#include "ui/results/run_actions.h"

namespace poolbench {
namespace {

QPushButton* buttonFor(QAction* action) {
  auto* button = new QPushButton;
  button->setObjectName(action->objectName() + "Button");
  const auto follow = [button, action] {
    button->setText(action->text());
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
  };
  follow();
  QObject::connect(action, &QAction::changed, button, follow);
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  return button;
}

}  // namespace

ResultsView::ResultsView(Session& session, QWidget* parent)
    : QWidget(parent),
      feed_(new RunFeed(session, this)),
      listing_(session.limits()),
      pages_(new QStackedLayout(this)),
      empty_(new EmptyState(tr("No runs yet"),
                            tr("Run the settings in the editor, or a sweep of several. Their "
                               "scores collect here, to be sorted, plotted and exported."))),
      filter_(new QLineEdit),
      allSettings_(new QCheckBox(tr("All settings"))),
      count_(mutedLabel()),
      runs_(new RunList),
      actions_(new RunActions(session, runs_)) {
  setFocusProxy(runs_);
  makePrimary(
      empty_->addButton(tr("Open the editor"), [&session] { session.showView(View::Editor); }));
  empty_->addButton(tr("Set up a sweep"), [&session] { session.showView(View::Sweep); });
  filter_->setObjectName("runFilter");
  filter_->setAccessibleName(tr("Filter the runs"));
  filter_->setPlaceholderText(tr("Filter, such as: ifv layout=1x1"));
  filter_->setClearButtonEnabled(true);
  allSettings_->setObjectName("allSettings");
  allSettings_->setToolTip(tr("Otherwise only the settings that differ are shown."));
  auto* more = new QPushButton(tr("More"));
  more->setMenu(actions_);
  auto* exports = new ExportButton(session);
  exports->setObjectName("exportResults");
  exports->addTable(tr("Table of runs…"), "runs",
                    [this] { return runTable(runs_->shown().runs, allSettings_->isChecked()); });
  pivot_ = new PivotPanel(session, *exports);

  auto* tools = new QHBoxLayout;
  tools->addWidget(filter_, 1);
  tools->addWidget(allSettings_);
  tools->addSpacing(12);
  tools->addWidget(buttonFor(actions_->compareAction()));
  tools->addWidget(buttonFor(actions_->loadAction()));
  tools->addWidget(more);
  tools->addWidget(exports);
  auto* table = new QVBoxLayout;
  table->addLayout(tools);
  table->addWidget(runs_, 1);
  table->addWidget(count_);
  auto* content = new QWidget;
  (new QVBoxLayout(content))
      ->addWidget(rememberedSplitter("results", Qt::Vertical, panelOf(table), 9, pivot_, 11));
  // Blank until the first reading, so that "No runs yet" never flashes past.
  pages_->addWidget(new QWidget);
  pages_->addWidget(empty_);
  pages_->addWidget(content);

  settling_.setSingleShot(true);
  settling_.setInterval(80);
  connect(&settling_, &QTimer::timeout, this, &ResultsView::pivot);
  connect(runs_, &RunList::selectedRunsChanged, &settling_, qOverload<>(&QTimer::start));
  connect(feed_, &RunFeed::changed, this, &ResultsView::list);
  connect(filter_, &QLineEdit::textChanged, this, &ResultsView::list);
  connect(allSettings_, &QCheckBox::toggled, this, &ResultsView::list);
  connect(feed_, &RunFeed::failed, this, [this](const QString& message) {
    empty_->setText(tr("Cannot read the runs"), message);
    pages_->setCurrentWidget(empty_);
  });
  new QShortcut(QKeySequence::Find, this, [this] { filter_->setFocus(); });
}

void ResultsView::list() {
  using Listing = std::pair<RunSelection, std::vector<RunColumn>>;
  if (!feed_->runs()) return;
  listing_.start(
      [stored = feed_->runs(), words = filter_->text(),
       all = allSettings_->isChecked()](const Job&) {
        const RunRefs runs = filterRuns(refsTo(*stored), words);
        return Listing{{stored, runs}, runColumns(runs, all)};
      },
      [this](Listing listing) {
        pages_->setCurrentIndex(listing.first.stored->empty() ? 1 : 2);
        runs_->setRuns(std::move(listing.first), std::move(listing.second));
        actions_->followSelection();
        settling_.stop();
        pivot();
      });
}

void ResultsView::pivot() {
  const RunSelection& shown = runs_->shown();
  const RunSelection selected = runs_->selected();
  const bool onlySelected = selected.runs.size() > 1;
  QString count = tr("Runs shown: %1 of %2.").arg(shown.runs.size()).arg(shown.stored->size());
  if (shown.runs.empty()) count = tr("No run matches the filter. Clear it to see them all.");
  if (onlySelected)
    count += ' ' + tr("Only the %1 selected are plotted.").arg(selected.runs.size());
  count_->setText(count);
  pivot_->setRuns(onlySelected ? selected : shown);
}

}  // namespace poolbench

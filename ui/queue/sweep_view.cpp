#include "ui/queue/sweep_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTreeWidget>

#include "core/experiment/evaluation.h"
#include "core/settings/command_line.h"
#include "core/settings/setting_lookup.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/queue/value_picker.h"
#include "ui/settings/setting_field.h"

namespace poolbench {
namespace {

struct SweepCost {
  Estimate expected{};
  int stored = 0;
  int left = 0;
};

SweepCost costOf(const Sweep& sweep, const std::shared_ptr<const Dataset>& dataset,
                 const Workspace& workspace, const Job& job) {
  std::vector<Experiment> experiments = prepareExperiments(dataset, sweep.expand(), job);
  SweepCost cost;
  if (QFileInfo::exists(workspace.storePath())) {
    const Store store = workspace.openStore();
    QSet<RunId> unfinished;
    for (const RunRecord& run : store.unfinishedRuns()) unfinished << run.id;
    cost.stored = static_cast<int>(std::erase_if(experiments, [&](const Experiment& experiment) {
      const std::optional<RunId> id = store.find(experiment.identity);
      return id && !unfinished.contains(*id);
    }));
  }
  cost.left = static_cast<int>(experiments.size());
  if (cost.left > 0) cost.expected = estimate(experiments, workspace.cache(), job);
  return cost;
}

const SettingSpec& specOfRow(const QTreeWidgetItem* item) {
  return settingSpec(item->data(0, Qt::UserRole).toString());
}

}  // namespace

SweepView::SweepView(Session& session, SweepPlan& plan)
    : session_(session),
      plan_(plan),
      task_(session.limits()),
      settings_(new QTreeWidget),
      count_(headingLabel({}, 1.8)),
      axes_(mutedLabel()),
      cost_(plainLabel()),
      queue_(makePrimary(pushButton(tr("Queue the runs"), "queueSweep"))) {
  auto* picker = new ValuePicker(plan);
  settings_->setObjectName("sweepSettings");
  settings_->setAccessibleName(tr("Settings to sweep"));
  settings_->setHeaderLabels({tr("Setting"), tr("Values")});
  settings_->setRootIsDecorated(false);
  settings_->setColumnWidth(0, 170);
  connect(settings_, &QTreeWidget::currentItemChanged, picker, [picker](QTreeWidgetItem* item) {
    if (item) picker->setSetting(specOfRow(item));
  });
  // What the papers vary comes first, and what few people change comes last.
  std::vector<const SettingSpec*> specs;
  for (const SettingSpec& spec : settingTable()) specs.push_back(&spec);
  std::ranges::stable_sort(specs, {}, [](const SettingSpec* spec) {
    return std::pair(spec->advanced, spec->step < Step::Pooling || spec->step > Step::Classifier);
  });
  for (const SettingSpec* spec : specs) {
    auto* item = new QTreeWidgetItem(settings_, {settingLabel(*spec)});
    item->setData(0, Qt::UserRole, spec->key);
    item->setToolTip(0, settingToolTip(*spec));
    item->setSizeHint(0, {0, fontMetrics().height() + 8});
  }
  settings_->setCurrentItem(settings_->topLevelItem(0));
  setFocusProxy(settings_);

  auto* row = new QHBoxLayout(this);
  row->setSpacing(14);
  row->addWidget(settings_, 5);
  row->addWidget(picker, 5);
  row->addWidget(summary(), 3);

  connect(&plan, &SweepPlan::changed, this, &SweepView::follow);
  connect(&session, &Session::datasetChanged, this, &SweepView::follow);
  connect(&session, &Session::runsChanged, this, [this] {
    if (isVisible() && !task_.running()) estimateCost(plan_.sweep());
  });
  connect(&task_, &Task::failed, this, [this](const QString& message) {
    cost_->setText(message);
    setTextColour(cost_, worseColour(palette()));
    queue_->setEnabled(false);
  });
}

QWidget* SweepView::summary() {
  count_->setObjectName("sweepCount");
  cost_->setObjectName("sweepCost");
  cost_->setWordWrap(true);
  QPushButton* copy = pushButton(tr("Copy as a command"), "copySweep");
  QPushButton* clear = pushButton(tr("Clear the ticks"), "clearSweep");
  connect(queue_, &QPushButton::clicked, this, [this] {
    session_.enqueue({session_.dataset(), plan_.sweep().expand()});
  });
  connect(copy, &QPushButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(
        runCommandLine(session_.dataset()->source, plan_.sweep()));
    session_.reportStatus(tr("The command is on the clipboard."));
  });
  connect(clear, &QPushButton::clicked, this, [this] { plan_.setAxes({}); });

  auto* card = new QFrame;
  card->setFrameShape(QFrame::StyledPanel);
  card->setBackgroundRole(QPalette::Base);
  card->setAutoFillBackground(true);
  auto* column = new QVBoxLayout(card);
  column->setContentsMargins(14, 12, 14, 12);
  column->addWidget(count_);
  column->addWidget(axes_);
  column->addSpacing(8);
  column->addWidget(cost_);
  column->addStretch();
  for (QPushButton* button : {clear, copy, queue_}) column->addWidget(button);
  return card;
}

void SweepView::follow() {
  if (!isVisible()) return;
  const Sweep sweep = plan_.sweep();
  for (int row = 0; row < settings_->topLevelItemCount(); ++row) {
    QTreeWidgetItem* item = settings_->topLevelItem(row);
    const QString& key = specOfRow(item).key;
    const QStringList ticked = plan_.ticked(key);
    QFont font = settings_->font();
    font.setBold(ticked != QStringList{session_.settings().text(key)});
    item->setText(1, ticked.join(", "));
    for (const int column : {0, 1}) item->setFont(column, font);
  }
  QStringList axes;
  for (const SweepAxis& axis : sweep.axes()) {
    axes.append(
        QString("%1 × %2").arg(axis.values.size()).arg(settingLabel(settingSpec(axis.key))));
  }
  count_->setText(tr("Runs: %L1").arg(sweep.size()));
  axes_->setText(axes.isEmpty() ? tr("Tick several values of any settings. Every combination "
                                     "becomes a run, and the other settings stay as in the editor.")
                                : axes.join('\n'));
  cost_->setText(tr("Estimating…"));
  setTextColour(cost_, palette().color(QPalette::Text));
  queue_->setEnabled(sweep.size() <= kMaxSweepRuns);
  estimateCost(sweep);
}

void SweepView::estimateCost(const Sweep& sweep) {
  task_.start([sweep, dataset = session_.dataset(), workspace = *session_.workspace()](
                  const Job& job) { return costOf(sweep, dataset, workspace, job); },
              [this](const SweepCost& cost) {
                const auto size = [this](std::size_t bytes) {
                  return locale().formattedDataSize(static_cast<qint64>(bytes), 1);
                };
                QStringList lines;
                if (cost.left > 0) {
                  lines = {tr("Expected time: %1").arg(durationText(cost.expected.seconds)),
                           tr("Memory: %1").arg(size(cost.expected.memoryBytes)),
                           tr("Disk: %1").arg(size(cost.expected.diskBytes))};
                }
                if (cost.stored > 0)
                  lines.append(tr("Already under Results: %L1").arg(cost.stored));
                cost_->setText(lines.join('\n'));
                queue_->setEnabled(cost.left > 0);
              });
}

}  // namespace poolbench

#include "ui/queue/queue_panel.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTableView>
#include <algorithm>
#include <set>

#include "core/report/run_facts.h"
#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/text_table.h"

namespace poolbench {
namespace {

enum QueueColumn { kRunColumn, kDatasetColumn, kSettingsColumn, kStatusColumn };

QString queuedSettings(const RunRecord& run) {
  QStringList terms;
  for (const auto& [key, value] : run.settings) terms.append(describedValue(key, value));
  return terms.join(", ");
}

}  // namespace

/// Shows the worker's stage and progress in the rows of the runs that it is scoring.
class QueuePanel::ProgressDelegate : public QStyledItemDelegate {
 public:
  ProgressDelegate(const QueueDriver& queue, QObject* parent)
      : QStyledItemDelegate(parent), queue_(queue) {}

  void setProgress(double fraction, const QString& text) {
    fraction_ = fraction;
    text_ = text;
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    if (!inHand(index)) return;
    QRectF bar = option.rect.adjusted(3, option.rect.height() - 4, -3, -1);
    painter->fillRect(bar, option.palette.mid());
    bar.setWidth(bar.width() * fraction_);
    painter->fillRect(bar, option.palette.link());
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (inHand(index) && !text_.isEmpty()) option->text = text_;
  }

 private:
  bool inHand(const QModelIndex& index) const {
    return index.row() < queue_.waiting() &&
           queue_.unfinished()[index.row()].status == RunStatus::Running;
  }

  const QueueDriver& queue_;
  double fraction_ = 0;
  QString text_;
};

QueuePanel::QueuePanel(QueueDriver& queue)
    : queue_(queue),
      rows_(new TextTable({tr("Run"), tr("Dataset"), tr("Settings"), tr("Status")}, this)),
      table_(rowTable(rows_, "queue", tr("Queue"))),
      progress_(new ProgressDelegate(queue, this)),
      pages_(new QStackedWidget),
      earlier_(pushButton(tr("Earlier"), "runEarlier", tr("Move the selected runs up the queue."))),
      later_(pushButton(tr("Later"), "runLater", tr("Move the selected runs down the queue."))),
      cancel_(pushButton(tr("Cancel"), "cancelRuns",
                         tr("Stop the selected runs. They can be resumed."))),
      resume_(pushButton(tr("Resume"), "resumeRuns",
                         tr("Queue the selected runs again. What they cached is kept."))),
      remove_(pushButton(tr("Remove"), "removeRuns", tr("Delete the selected runs."))) {
  using enum RunStatus;
  table_->setItemDelegateForColumn(kStatusColumn, progress_);
  table_->horizontalHeader()->setStretchLastSection(false);
  table_->horizontalHeader()->setSectionResizeMode(kSettingsColumn, QHeaderView::Stretch);
  table_->setColumnWidth(kRunColumn, 55);
  table_->setColumnWidth(kDatasetColumn, 140);
  table_->setColumnWidth(kStatusColumn, 280);

  auto* content = new QWidget;
  auto* grid = new QGridLayout(content);
  grid->addWidget(table_, 0, 0, 4, 1);
  grid->addWidget(earlier_, 0, 1);
  grid->addWidget(later_, 0, 2);
  grid->addWidget(cancel_, 1, 1);
  grid->addWidget(resume_, 1, 2);
  grid->addWidget(remove_, 2, 1);
  grid->setColumnStretch(0, 1);
  grid->setRowStretch(3, 1);
  pages_->addWidget(
      new EmptyState(tr("Nothing is waiting"),
                     tr("Press Run, or queue a sweep. Finished runs are under Results.")));
  pages_->addWidget(content);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(pages_);

  connect(earlier_, &QPushButton::clicked, this, [this] { move(-1); });
  connect(later_, &QPushButton::clicked, this, [this] { move(1); });
  connect(cancel_, &QPushButton::clicked, this, [this] {
    queue_.cancel(selected({Queued, Running}));
  });
  connect(resume_, &QPushButton::clicked, this, [this] {
    queue_.resume(selected({Interrupted, Failed}));
  });
  connect(remove_, &QPushButton::clicked, this, [this] {
    queue_.remove(selected({Queued, Running, Interrupted, Failed}));
  });
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &QueuePanel::enableButtons);
  connect(&queue, &QueueDriver::changed, this, &QueuePanel::list);
  connect(&queue.worker(), &Task::progressed, this,
          [this](Progress progress, std::optional<double> left) {
            progress_->setProgress(progress.fraction, progressText(progress, left));
            table_->viewport()->update();
          });
  list();
}

void QueuePanel::list() {
  std::set<RunId> chosen;
  for (const QModelIndex& row : table_->selectionModel()->selectedRows())
    chosen.insert(listed_[row.row()]);
  table_->clearSelection();

  const std::vector<RunRecord>& runs = queue_.unfinished();
  std::vector<QStringList> rows;
  listed_.clear();
  for (const RunRecord& run : runs) {
    QString status = statusLabel(run.status);
    if (run.status == RunStatus::Failed) status += ": " + run.error;
    rows.push_back({QString::number(run.id), run.datasetName, queuedSettings(run), status});
    listed_.push_back(run.id);
  }
  rows_->setRows(std::move(rows));
  QItemSelection selection;
  for (int row = 0; row < std::ssize(listed_); ++row) {
    if (chosen.contains(listed_[row]))
      selection.select(rows_->index(row, 0), rows_->index(row, kStatusColumn));
  }
  table_->selectionModel()->select(selection, QItemSelectionModel::Select);
  if (queue_.waiting() == 0) progress_->setProgress(0, {});
  pages_->setCurrentIndex(runs.empty() ? 0 : 1);
  enableButtons();
}

std::vector<RunId> QueuePanel::selected(std::initializer_list<RunStatus> states) const {
  std::vector<RunId> ids;
  QModelIndexList rows = table_->selectionModel()->selectedRows();
  std::sort(rows.begin(), rows.end());
  for (const QModelIndex& row : rows) {
    const RunRecord& run = queue_.unfinished()[row.row()];
    const bool elsewhere = row.row() >= queue_.waiting() &&
                           (run.status == RunStatus::Queued || run.status == RunStatus::Running);
    if (!elsewhere && std::ranges::count(states, run.status) > 0) ids.push_back(run.id);
  }
  return ids;
}

void QueuePanel::enableButtons() {
  const bool active = !selected({RunStatus::Queued, RunStatus::Running}).empty();
  const bool stopped = !selected({RunStatus::Interrupted, RunStatus::Failed}).empty();
  for (QPushButton* button : {earlier_, later_, cancel_}) button->setEnabled(active);
  resume_->setEnabled(stopped);
  remove_->setEnabled(active || stopped);
}

void QueuePanel::move(int step) {
  const std::vector<RunId> ids = selected({RunStatus::Queued, RunStatus::Running});
  const std::set<RunId> moving(ids.begin(), ids.end());
  std::vector<RunId> order(listed_.begin(), listed_.begin() + queue_.waiting());
  if (step > 0) std::ranges::reverse(order);
  for (std::size_t place = 1; place < order.size(); ++place) {
    if (moving.contains(order[place]) && !moving.contains(order[place - 1])) {
      std::swap(order[place], order[place - 1]);
    }
  }
  if (step > 0) std::ranges::reverse(order);
  queue_.reorder(order);
}

}  // namespace poolbench

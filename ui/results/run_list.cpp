#include "ui/results/run_list.h"

#include <QHeaderView>
#include <QSet>

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/results/report_table_view.h"

namespace poolbench {

class RunList::Rows : public QAbstractTableModel {
 public:
  explicit Rows(RunList* list) : QAbstractTableModel(list), list_(list) {}

  void set(RunSelection runs, std::vector<RunColumn> columns) {
    beginResetModel();
    shown_ = std::move(runs);
    columns_ = std::move(columns);
    best_ = bestRun(shown_.runs);
    endResetModel();
  }
  const RunSelection& shown() const { return shown_; }
  const std::vector<RunColumn>& columns() const { return columns_; }

  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(shown_.runs.size());
  }
  int columnCount(const QModelIndex& = {}) const override {
    return static_cast<int>(columns_.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const RunRecord& run = *shown_.runs[index.row()];
    const RunColumn& column = columns_[index.column()];
    if (role == Qt::ForegroundRole) {
      if (run.status == RunStatus::Failed) return worseColour(list_->palette());
      return run.status == RunStatus::Done ? QVariant() : mutedColour(list_->palette());
    }
    if (role == Qt::ToolTipRole && run.status == RunStatus::Failed) return plainToolTip(run.error);
    Cell cell = runCell(run, column);
    cell.best = best_ && column.kind == RunColumn::Kind::Score && run.mean == best_->mean;
    return cellData(cell, column.heading, role);
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal || section >= columnCount()) return {};
    if (role == Qt::ToolTipRole && columns_[section].kind == RunColumn::Kind::Tried) {
      return plainToolTip(
          RunList::tr("How many settings were scored on validation images before this was kept."));
    }
    return headingData(columns_[section].heading, role);
  }

 private:
  RunList* list_;
  RunSelection shown_;
  std::vector<RunColumn> columns_;
  const RunRecord* best_ = nullptr;
};

RunList::RunList(QWidget* parent) : QTableView(parent), rows_(new Rows(this)) {
  QTableView::setModel(rows_);
  styleAsList(*this);
  setObjectName("runs");
  setAccessibleName(tr("Runs"));
  horizontalHeader()->setSortIndicatorShown(true);
  // A click on a heading sorts, and must not also select the column.
  disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
  disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
  connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
          [this](int column, Qt::SortOrder order) {
            if (column < 0 || column >= rows_->columnCount()) return;
            if (sortColumn_.sameAs(rows_->columns()[column]) && sortOrder_ == order) return;
            sortColumn_ = rows_->columns()[column];
            sortOrder_ = order;
            rearrange(rows_->shown(), rows_->columns());
          });
}

void RunList::setRuns(RunSelection runs, std::vector<RunColumn> columns) {
  // The score comes before the settings, where it stays in sight however many there are.
  std::stable_partition(columns.begin(), columns.end(), [](const RunColumn& column) {
    using enum RunColumn::Kind;
    return column.kind == Id || column.kind == Name || column.kind == Score ||
           column.kind == Status;
  });
  rearrange(std::move(runs), std::move(columns));
  fitColumns(*this);
}

const RunSelection& RunList::shown() const { return rows_->shown(); }

RunSelection RunList::selected() const {
  std::vector<bool> chosen(shown().runs.size());
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) chosen[row] = true;
  }
  RunSelection selection{shown().stored};
  for (std::size_t row = 0; row < chosen.size(); ++row) {
    if (chosen[row]) selection.runs.push_back(shown().runs[row]);
  }
  return selection;
}

void RunList::sortByCurrentColumn() {
  const int column = currentIndex().column();
  const bool again = column == horizontalHeader()->sortIndicatorSection();
  horizontalHeader()->setSortIndicator(
      column, again && sortOrder_ == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void RunList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QTableView::selectionChanged(selected, deselected);
  emit selectedRunsChanged();
}

void RunList::rearrange(RunSelection runs, std::vector<RunColumn> columns) {
  QSet<RunId> wasSelected;
  for (const RunRecord* run : selected().runs) wasSelected.insert(run->id);
  const QModelIndex current = currentIndex();
  const RunId wasCurrent = current.isValid() ? shown().runs[current.row()]->id : 0;

  const auto sorted =
      std::ranges::find_if(columns, [this](auto& column) { return column.sameAs(sortColumn_); });
  const int section = sorted == columns.end() ? -1 : static_cast<int>(sorted - columns.begin());
  sortRuns(runs.runs, sortColumn_, sortOrder_);
  rows_->set(std::move(runs), std::move(columns));
  horizontalHeader()->setSortIndicator(section, sortOrder_);

  QItemSelection selection;
  const int lastColumn = rows_->columnCount() - 1;
  for (int row = 0; row < rows_->rowCount(); ++row) {
    const RunId id = shown().runs[row]->id;
    if (id == wasCurrent) {
      setAutoScroll(false);
      selectionModel()->setCurrentIndex(rows_->index(row, std::min(current.column(), lastColumn)),
                                        QItemSelectionModel::NoUpdate);
      setAutoScroll(true);
    }
    if (!wasSelected.contains(id)) continue;
    const bool follows = !selection.isEmpty() && selection.last().bottom() == row - 1;
    const int top = follows ? selection.takeLast().top() : row;
    selection.select(rows_->index(top, 0), rows_->index(row, lastColumn));
  }
  selectionModel()->select(selection, QItemSelectionModel::Select);
}

}  // namespace poolbench

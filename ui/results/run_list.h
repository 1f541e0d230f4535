#pragma once

#include <QTableView>

#include "core/report/run_table.h"
#include "ui/results/run_feed.h"

namespace poolbench {

/// The table of runs. Its order and its selection outlast a change of the runs.
class RunList : public QTableView {
  Q_OBJECT

 public:
  explicit RunList(QWidget* parent = nullptr);

  void setRuns(RunSelection runs, std::vector<RunColumn> columns);
  /// In the order on screen.
  const RunSelection& shown() const;
  RunSelection selected() const;
  /// By the column of the current cell, and the other way round the next time.
  void sortByCurrentColumn();

 signals:
  void selectedRunsChanged();

 protected:
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

 private:
  class Rows;

  void rearrange(RunSelection runs, std::vector<RunColumn> columns);

  Rows* rows_;
  RunColumn sortColumn_;
  Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

}  // namespace poolbench

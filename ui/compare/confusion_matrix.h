#pragma once

#include <QTableView>
#include <memory>

#include "core/report/scored_run.h"

namespace poolbench {

/// True classes down and predicted classes across, each cell in percent of its row.
class ConfusionMatrix : public QTableView {
  Q_OBJECT

 public:
  explicit ConfusionMatrix(QWidget* parent = nullptr);

  void setRun(std::shared_ptr<const ScoredRun> run);

 signals:
  void cellChosen(int label, int predicted);

 protected:
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Counts;

  void fitCells();

  Counts* counts_;
};

}  // namespace poolbench

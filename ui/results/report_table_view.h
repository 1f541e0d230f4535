#pragma once

#include <QTableView>

#include "core/report/table.h"

class QSortFilterProxyModel;

namespace poolbench {

/// Compact whole-row selection, with Tab leaving the table.
void styleAsList(QTableView& view);
/// To their contents, with some air.
void fitColumns(QTableView& view);
/// What a model of cells answers for the roles of text, alignment, font and tooltip.
QVariant cellData(const Cell& cell, const Column& column, int role);
QVariant headingData(const Column& column, int role);

/// Shows a Table's rows. Copy puts all of it on the clipboard.
class ReportTableView : public QTableView {
  Q_OBJECT

 public:
  explicit ReportTableView(const QString& accessibleName, QWidget* parent = nullptr);

  void setTable(Table table);
  const Table& table() const;
  /// In the table's own order, however it is sorted here; -1 for none.
  int chosenRow() const;

 signals:
  void rowChosen(int row);

 protected:
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  class Rows;

  Rows* rows_;
  QSortFilterProxyModel* sorted_;
};

}  // namespace poolbench

#pragma once

#include <QAbstractTableModel>
#include <vector>

namespace poolbench {

/// Rows of plain text. Each cell is its own tooltip, for when it is cut short.
class TextTable : public QAbstractTableModel {
 public:
  TextTable(QStringList headers, QObject* parent)
      : QAbstractTableModel(parent), headers_(std::move(headers)) {}

  /// With as many rows as before, views keep their selection.
  void setRows(std::vector<QStringList> rows);

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  QStringList headers_;
  std::vector<QStringList> rows_;
};

}  // namespace poolbench

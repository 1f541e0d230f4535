#include "ui/common/text_table.h"

#include "ui/common/labels.h"

namespace poolbench {

void TextTable::setRows(std::vector<QStringList> rows) {
  if (!rows.empty() && rows.size() == rows_.size()) {
    rows_ = std::move(rows);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    return;
  }
  beginResetModel();
  rows_ = std::move(rows);
  endResetModel();
}

int TextTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TextTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(headers_.size());
}

QVariant TextTable::data(const QModelIndex& index, int role) const {
  const QString text = rows_[index.row()].value(index.column());
  if (role == Qt::DisplayRole) return text;
  return role == Qt::ToolTipRole ? plainToolTip(text) : QVariant();
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
  return headers_.value(section);
}

}  // namespace poolbench

#include "ui/results/report_table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

#include "core/report/table_formats.h"
#include "ui/common/labels.h"

namespace poolbench {
namespace {

constexpr int kSortRole = Qt::UserRole;

QVariant alignmentOf(const Column& column) {
  const bool number = column.kind == Column::Kind::Number;
  return static_cast<int>(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
}

}  // namespace

void styleAsList(QTableView& view) {
  view.setSelectionBehavior(QAbstractItemView::SelectRows);
  view.setAlternatingRowColors(true);
  view.setShowGrid(false);
  view.setWordWrap(false);
  view.setTabKeyNavigation(false);
  view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  view.verticalHeader()->hide();
  view.verticalHeader()->setMinimumSectionSize(1);
  view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 7);
  view.horizontalHeader()->setHighlightSections(false);
  view.horizontalHeader()->setResizeContentsPrecision(40);
  view.horizontalHeader()->setMaximumSectionSize(24 * view.fontMetrics().height());
}

void fitColumns(QTableView& view) {
  view.resizeColumnsToContents();
  const int fixed =
      view.model()->columnCount() - (view.horizontalHeader()->stretchLastSection() ? 1 : 0);
  for (int column = 0; column < fixed; ++column) {
    view.setColumnWidth(column, view.columnWidth(column) + view.fontMetrics().height() / 2);
  }
}

QVariant cellData(const Cell& cell, const Column& column, int role) {
  const bool number = column.kind == Column::Kind::Number;
  switch (role) {
    case Qt::DisplayRole:
      // Keeps numbers clear of the text that starts in the next column.
      return number ? cell.fullText() : "  " + cell.text;
    case Qt::ToolTipRole:
      return number ? QVariant() : plainToolTip(cell.text);
    case Qt::TextAlignmentRole:
      return alignmentOf(column);
    case Qt::FontRole: {
      QFont bold;
      bold.setBold(true);
      return cell.best ? bold : QVariant();
    }
    case kSortRole:
      return number ? QVariant(cell.text.toDouble()) : cell.text;
    default:
      return {};
  }
}

QVariant headingData(const Column& column, int role) {
  if (role == Qt::DisplayRole) return "  " + column.title;
  if (role == Qt::ToolTipRole) return plainToolTip(column.key);
  return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
}

class ReportTableView::Rows : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void set(Table table) {
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
  }
  const Table& table() const { return table_; }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
  }
  int columnCount(const QModelIndex&) const override {
    return static_cast<int>(table_.columns.size());
  }
  QVariant data(const QModelIndex& index, int role) const override {
    return cellData(table_.rows[index.row()][index.column()], table_.columns[index.column()], role);
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    const bool known = orientation == Qt::Horizontal && section < columnCount({});
    return known ? headingData(table_.columns[section], role) : QVariant();
  }

 private:
  Table table_;
};

ReportTableView::ReportTableView(const QString& accessibleName, QWidget* parent)
    : QTableView(parent), rows_(new Rows(this)), sorted_(new QSortFilterProxyModel(this)) {
  sorted_->setSourceModel(rows_);
  sorted_->setSortRole(kSortRole);
  QTableView::setModel(sorted_);
  styleAsList(*this);
  setSelectionMode(SingleSelection);
  setAccessibleName(accessibleName);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
}

void ReportTableView::setTable(Table table) {
  rows_->set(std::move(table));
  fitColumns(*this);
}

const Table& ReportTableView::table() const { return rows_->table(); }

int ReportTableView::chosenRow() const { return sorted_->mapToSource(currentIndex()).row(); }

void ReportTableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTableView::currentChanged(current, previous);
  if (current.isValid() && current.row() != previous.row()) emit rowChosen(chosenRow());
}

void ReportTableView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    QApplication::clipboard()->setText(formatTable(table(), TableFormat::Text));
  } else {
    QTableView::keyPressEvent(event);
  }
}

}  // namespace poolbench

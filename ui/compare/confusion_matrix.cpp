#include "ui/compare/confusion_matrix.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <numeric>

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/plots/share_colour.h"

namespace poolbench {
namespace {

constexpr int kShareRole = Qt::UserRole;

/// Blue on the diagonal and orange off it. The current cell is outlined, since a fill would hide
/// its value.
class ShareDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const double share = index.data(kShareRole).toDouble();
    const bool striped = share == 0 && index.row() % 2 == 1;
    const QColor fill =
        shareColour(share, option.palette.color(striped ? QPalette::AlternateBase : QPalette::Base),
                    divergingColour(index.row() == index.column() ? 1 : -1));
    painter->save();
    painter->fillRect(option.rect, fill);
    painter->setFont(option.font);
    painter->setPen(inkOn(fill));
    painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
    if (option.state & QStyle::State_Selected) {
      painter->setPen(QPen(option.palette.text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
      painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
    }
    painter->restore();
  }
};

}  // namespace

class ConfusionMatrix::Counts : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void set(std::shared_ptr<const ScoredRun> run) {
    beginResetModel();
    run_ = std::move(run);
    tested_.clear();
    for (const std::vector<int>& row : run_->confusion) {
      tested_.push_back(std::accumulate(row.begin(), row.end(), 0));
    }
    endResetModel();
  }

  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(tested_.size());
  }
  int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

  QVariant data(const QModelIndex& index, int role) const override {
    const int count = run_->confusion[index.row()][index.column()];
    const double share = count > 0 ? static_cast<double>(count) / tested_[index.row()] : 0;
    if (role == kShareRole) return share;
    if (role == Qt::DisplayRole && count > 0) {
      return share < 0.005 ? QString("·") : decimalText(100 * share, 0);
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) return {};
    const QStringList& classes = run_->dataset->classes;
    const QString text = ConfusionMatrix::tr("%1 taken for %2: %3 of %4")
                             .arg(classes[index.row()], classes[index.column()],
                                  QString::number(count), QString::number(tested_[index.row()]));
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (section >= rowCount()) return {};
    const QString& name = run_->dataset->classes[section];
    const QString number = QString::number(section + 1);
    if (role == Qt::DisplayRole)
      return orientation == Qt::Horizontal ? number : number + "  " + name;
    return role == Qt::ToolTipRole ? plainToolTip(name) : QVariant();
  }

 private:
  std::shared_ptr<const ScoredRun> run_;
  std::vector<int> tested_;
};

ConfusionMatrix::ConfusionMatrix(QWidget* parent) : QTableView(parent), counts_(new Counts(this)) {
  QTableView::setModel(counts_);
  setItemDelegate(new ShareDelegate(this));
  setObjectName("confusionMatrix");
  setAccessibleName(tr("Confusion matrix"));
  setSelectionMode(SingleSelection);
  setTabKeyNavigation(false);
  setCornerButtonEnabled(false);
  setShowGrid(false);
  QFont small = font();
  small.setPointSizeF(0.85 * small.pointSizeF());
  setFont(small);
  verticalHeader()->setMaximumWidth(12 * fontMetrics().height());
  verticalHeader()->setTextElideMode(Qt::ElideRight);
  for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
    header->setFont(small);
    header->setMinimumSectionSize(1);
    header->setSectionResizeMode(QHeaderView::Fixed);
  }
}

void ConfusionMatrix::setRun(std::shared_ptr<const ScoredRun> run) {
  counts_->set(std::move(run));
  updateGeometries();
  fitCells();
}

void ConfusionMatrix::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTableView::currentChanged(current, previous);
  if (current.isValid()) emit cellChosen(current.row(), current.column());
}

void ConfusionMatrix::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitCells();
}

void ConfusionMatrix::fitCells() {
  const QSize room = maximumViewportSize();
  const int classes = std::max(1, counts_->rowCount());
  const int line = fontMetrics().height();
  const int narrowest = fontMetrics().horizontalAdvance("100") + 1;
  horizontalHeader()->setDefaultSectionSize(
      std::clamp(room.width() / classes, narrowest, 5 * line));
  verticalHeader()->setDefaultSectionSize(std::clamp(room.height() / classes, line + 2, 4 * line));
}

}  // namespace poolbench

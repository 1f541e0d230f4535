#include "ui/models/picture_list.h"

#include <QPainter>
#include <QScrollBar>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {

class PictureList::Items : public QAbstractListModel {
 public:
  Items(Thumbnails& thumbnails, PictureList* list)
      : QAbstractListModel(list), thumbnails_(thumbnails), list_(list) {}

  void set(std::vector<PictureItem> items) {
    beginResetModel();
    items_ = std::move(items);
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(items_.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const PictureItem& item = items_[index.row()];
    switch (role) {
      case Qt::DisplayRole:
        return item.caption;
      case Qt::ToolTipRole:
        return plainToolTip(item.toolTip);
      case Qt::AccessibleTextRole:
        return item.toolTip;
      case Qt::SizeHintRole:
        return list_->gridSize() - QSize(2, 2);
      case Qt::DecorationRole:
        return tile(item);
      default:
        return {};
    }
  }

 private:
  /// Always square, so that the captions line up and nothing moves when a picture arrives.
  QIcon tile(const PictureItem& item) const {
    const double ratio = list_->devicePixelRatioF();
    ReadOptions options = item.options;
    options.side = qRound(list_->iconSize().width() * ratio);
    options.enlarge = true;
    const QPixmap picture = thumbnails_.get(item.path, options);
    QPixmap square(options.side, options.side);
    square.fill(picture.isNull() ? list_->palette().color(QPalette::Window) : Qt::transparent);
    QPainter(&square).drawPixmap((options.side - picture.width()) / 2,
                                 (options.side - picture.height()) / 2, picture);
    square.setDevicePixelRatio(ratio);
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
  }

  Thumbnails& thumbnails_;
  PictureList* list_;
  std::vector<PictureItem> items_;
};

PictureList::PictureList(Thumbnails& thumbnails, int side, const QString& accessibleName,
                         QWidget* parent)
    : QListView(parent), items_(new Items(thumbnails, this)) {
  QListView::setModel(items_);
  setAccessibleName(accessibleName);
  setViewMode(IconMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setUniformItemSizes(true);
  setSelectionRectVisible(false);
  setIconSize({side, side});
  setGridSize({side + 12, side + fontMetrics().height() + 12});
  connect(&thumbnails, &Thumbnails::loaded, viewport(), qOverload<>(&QWidget::update));
}

void PictureList::setItems(std::vector<PictureItem> items) { items_->set(std::move(items)); }

void PictureList::setPlaceholder(const QString& text) {
  placeholder_ = text;
  viewport()->update();
}

void PictureList::makeStrip() {
  setWrapping(false);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFixedHeight(gridSize().height() + horizontalScrollBar()->sizeHint().height() + 4);
}

void PictureList::selectionChanged(const QItemSelection& selected,
                                   const QItemSelection& deselected) {
  QListView::selectionChanged(selected, deselected);
  if (!selected.isEmpty()) emit itemChosen(selected.first().top());
}

void PictureList::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (items_->rowCount({}) > 0) return;
  QPainter painter(viewport());
  painter.setPen(mutedColour(palette()));
  painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   placeholder_);
}

}  // namespace poolbench

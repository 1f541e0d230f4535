#include "ui/dataset/image_grid.h"

#include <QFileInfo>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {
namespace {

constexpr int kGridPictureSide = 120;
constexpr int kGridPadding = 4;

}  // namespace

class ImageGrid::Model : public QAbstractListModel {
 public:
  using QAbstractListModel::QAbstractListModel;

  void reset(std::shared_ptr<const Dataset> dataset, std::vector<GridImage> images) {
    beginResetModel();
    dataset_ = std::move(dataset);
    images_ = std::move(images);
    endResetModel();
  }

  const Dataset& dataset() const { return *dataset_; }
  const GridImage& at(const QModelIndex& index) const { return images_[index.row()]; }

  QString caption(const QModelIndex& index) const {
    QStringList classes;
    for (const int label : sampleAt(index).labels) classes.append(dataset_->classes[label]);
    const GridImage& image = at(index);
    if (image.duplicateSet == 0) return classes.join(", ");
    return QString("%1 %2 %3")
        .arg(image.duplicateSet)
        .arg(image.labelsDiffer ? "≠" : "·", classes.join(", "));
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(images_.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const Sample& sample = sampleAt(index);
    if (role == Qt::DisplayRole) return QFileInfo(sample.path).fileName();
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) return {};
    QStringList lines{sample.path, caption(index),
                      QString("%1 × %2").arg(sample.size.width()).arg(sample.size.height())};
    if (at(index).labelsDiffer) lines.append(ImageGrid::tr("Its duplicates have other labels."));
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join(", ");
  }

 private:
  const Sample& sampleAt(const QModelIndex& index) const {
    return dataset_->samples[at(index).sample];
  }

  std::shared_ptr<const Dataset> dataset_;
  std::vector<GridImage> images_;
};

class ImageGrid::Delegate : public QStyledItemDelegate {
 public:
  Delegate(Model& model, Thumbnails& thumbnails)
      : QStyledItemDelegate(&model), model_(model), thumbnails_(thumbnails) {}

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
    constexpr int kSide = kGridPictureSide + 2 * kGridPadding;
    return {kSide, kSide + 2 * option.fontMetrics.height() + 6};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const QPalette& palette = option.palette;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected) painter->fillRect(option.rect, palette.highlight());
    const QRect square(option.rect.topLeft() + QPoint(kGridPadding, kGridPadding),
                       QSize(kGridPictureSide, kGridPictureSide));
    const QPixmap picture =
        thumbnails_.get(model_.dataset(), model_.at(index).sample,
                        qRound(kGridPictureSide * painter->device()->devicePixelRatio()));
    painter->fillRect(square, palette.window());
    if (!picture.isNull()) {
      QRect target({}, picture.size().scaled(square.size(), Qt::KeepAspectRatio));
      target.moveCenter(square.center());
      painter->drawPixmap(target, picture);
    }

    QRect line(square.left(), square.bottom() + 4, square.width(), option.fontMetrics.height());
    const auto write = [&](const QString& text, const QColor& colour) {
      painter->setPen(selected ? palette.color(QPalette::HighlightedText) : colour);
      painter->drawText(line, Qt::AlignLeft | Qt::TextSingleLine,
                        option.fontMetrics.elidedText(text, Qt::ElideMiddle, line.width()));
      line.translate(0, line.height());
    };
    write(model_.caption(index),
          model_.at(index).labelsDiffer ? worseColour(palette) : palette.color(QPalette::Text));
    write(index.data().toString(), mutedColour(palette));
  }

 private:
  const Model& model_;
  Thumbnails& thumbnails_;
};

ImageGrid::ImageGrid(Session& session) : model_(new Model(this)) {
  setModel(model_);
  setItemDelegate(new Delegate(*model_, session.thumbnails()));
  // A wrapped list of equal items is laid out without a look at them, which an icon view is not.
  setFlow(LeftToRight);
  setWrapping(true);
  setUniformItemSizes(true);
  setResizeMode(Adjust);
  setVerticalScrollMode(ScrollPerPixel);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  verticalScrollBar()->setSingleStep(kGridPictureSide / 3);

  connect(&session.thumbnails(), &Thumbnails::loaded, this, [this] { viewport()->update(); });
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this, &session](const QItemSelection& selected) {
            if (!selected.isEmpty())
              session.setCurrentImage(model_->at(selected[0].topLeft()).sample);
          });
  connect(this, &QListView::activated, this, [this, &session](const QModelIndex& index) {
    session.setCurrentImage(model_->at(index).sample);
    session.showView(View::Editor);
  });
}

void ImageGrid::setImages(std::shared_ptr<const Dataset> dataset, std::vector<GridImage> images) {
  model_->reset(std::move(dataset), std::move(images));
  scrollToTop();
}

// The columns share the width that is left over.
void ImageGrid::resizeEvent(QResizeEvent* event) {
  QStyleOptionViewItem option;
  initViewItemOption(&option);
  const QSize cell = itemDelegate()->sizeHint(option, {});
  const int room = viewport()->width() - 4;
  setGridSize({std::max(cell.width(), room / std::max(1, room / cell.width())), cell.height()});
  QListView::resizeEvent(event);
}

void ImageGrid::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (model()->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(mutedColour(palette()));
  painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

}  // namespace poolbench

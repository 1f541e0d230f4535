#pragma once

#include <QListView>

#include "ui/common/thumbnails.h"

namespace poolbench {

struct PictureItem {
  QString path;
  ReadOptions options;  ///< The list chooses the side.
  QString caption;
  QString toolTip;
};

/// Captioned thumbnails, read as they scroll into sight.
class PictureList : public QListView {
  Q_OBJECT

 public:
  /// `side` is that of a thumbnail.
  PictureList(Thumbnails& thumbnails, int side, const QString& accessibleName,
              QWidget* parent = nullptr);

  void setItems(std::vector<PictureItem> items);
  /// Shown in place of the pictures while there are none.
  void setPlaceholder(const QString& text);
  /// One row that scrolls sideways.
  void makeStrip();

 signals:
  void itemChosen(int item);

 protected:
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  class Items;

  Items* items_;
  QString placeholder_;
};

}  // namespace poolbench

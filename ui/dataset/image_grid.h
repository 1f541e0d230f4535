#pragma once

#include <QListView>

#include "ui/common/session.h"

namespace poolbench {

struct GridImage {
  int sample = 0;
  int duplicateSet = 0;  ///< Counted from 1, among duplicates.
  bool labelsDiffer = false;
};

/// Thumbnails with their class and name. Only those in sight are decoded.
class ImageGrid : public QListView {
  Q_OBJECT

 public:
  explicit ImageGrid(Session& session);

  void setImages(std::shared_ptr<const Dataset> dataset, std::vector<GridImage> images);
  /// What it says while it has no images.
  void setEmptyText(const QString& text) { emptyText_ = text; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Model;
  class Delegate;

  Model* model_;
  QString emptyText_;
};

}  // namespace poolbench

#pragma once

#include <QWidget>

#include "ui/common/draft.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTableView;

namespace poolbench {

class ImageGrid;
class TextTable;

/// The classes with their counts, beside the images, filtered by class, name and split.
class ImageBrowser : public QWidget {
  Q_OBJECT

 public:
  ImageBrowser(Session& session, const Draft& draft);

 private:
  void listClasses();
  void followDraft();
  void filter();

  Session& session_;
  const Draft& draft_;
  Task task_;
  TextTable* classRows_;
  QTableView* classes_;
  QLineEdit* name_;
  QComboBox* side_;
  QSpinBox* split_;
  QLabel* count_;
  ImageGrid* grid_;
  Digest splitsDigest_;
};

}  // namespace poolbench

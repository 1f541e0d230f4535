#pragma once

#include <QWidget>

#include "ui/common/draft.h"

class QLabel;
class QTabWidget;

namespace poolbench {

class ImageGrid;
class TextTable;

/// What was read: the images, the duplicates among them, and the files that were skipped.
/// It needs an open dataset.
class DatasetView : public QWidget {
  Q_OBJECT

 public:
  DatasetView(Session& session, const Draft& draft);

 private:
  void describe();
  void listDuplicates();
  void listSkipped();

  Session& session_;
  Task task_;
  QLabel* title_;
  QLabel* summary_;
  QTabWidget* tabs_;
  ImageGrid* duplicates_;
  QLabel* duplicatesNote_;
  TextTable* skipped_;
  QLabel* skippedNote_;
};

}  // namespace poolbench

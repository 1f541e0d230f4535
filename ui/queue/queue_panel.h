#pragma once

#include <QWidget>

#include "ui/queue/queue_driver.h"

class QPushButton;
class QStackedWidget;
class QTableView;

namespace poolbench {

class TextTable;

/// The runs that are not done, with their progress, and the buttons that steer them.
class QueuePanel : public QWidget {
  Q_OBJECT

 public:
  explicit QueuePanel(QueueDriver& queue);

 private:
  class ProgressDelegate;

  void list();
  void enableButtons();
  void move(int step);
  /// The selected runs that are in one of these states.
  std::vector<RunId> selected(std::initializer_list<RunStatus> states) const;

  QueueDriver& queue_;
  TextTable* rows_;
  QTableView* table_;
  ProgressDelegate* progress_;
  QStackedWidget* pages_;
  QPushButton* earlier_;
  QPushButton* later_;
  QPushButton* cancel_;
  QPushButton* resume_;
  QPushButton* remove_;
  std::vector<RunId> listed_;
};

}  // namespace poolbench

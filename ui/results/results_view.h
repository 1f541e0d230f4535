#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/common/session.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QStackedLayout;

namespace poolbench {

class EmptyState;
class PivotPanel;
class RunActions;
class RunFeed;
class RunList;

/// The stored runs as a table, above a pivot of them or of those that are selected.
class ResultsView : public QWidget {
  Q_OBJECT

 public:
  explicit ResultsView(Session& session, QWidget* parent = nullptr);

 private:
  void list();
  void pivot();

  RunFeed* feed_;
  Task listing_;
  QTimer settling_;  ///< Lets a selection settle before it is plotted.
  QStackedLayout* pages_;
  EmptyState* empty_;
  QLineEdit* filter_;
  QCheckBox* allSettings_;
  QLabel* count_;
  RunList* runs_;
  RunActions* actions_;
  PivotPanel* pivot_;
};

}  // namespace poolbench

#pragma once

#include <QMenu>

#include "ui/results/run_list.h"

namespace poolbench {

/// What can be done to the selected runs. It is also the list's context menu, and gives the list
/// its keys.
class RunActions : public QMenu {
  Q_OBJECT

 public:
  RunActions(Session& session, RunList* list);

  QAction* compareAction() const { return compare_; }
  QAction* loadAction() const { return load_; }
  /// Enables what fits the selection.
  void followSelection();

 private:
  QAction* add(const QString& name, const QString& text, const QKeySequence& keys,
               const std::function<void()>& action);
  RunRecord chosen() const;
  void compare();
  void loadSettings();
  void editName();
  void editNote();
  void remove();
  void copy(const QString& text);

  Session& session_;
  RunList* list_;
  QAction* compare_;
  QAction* load_;
  QAction* remove_;
  QList<QAction*> forOneRun_;
};

}  // namespace poolbench

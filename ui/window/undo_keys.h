#pragma once

#include <QObject>

namespace poolbench {

/// A text field takes Undo and Redo for itself even with nothing to undo. While this lives, it does
/// so only during typing that has not been entered, and otherwise the keys reach the Edit menu.
class UndoKeys : public QObject {
 public:
  explicit UndoKeys(QObject* parent);

  bool eventFilter(QObject* target, QEvent* event) override;
};

}  // namespace poolbench

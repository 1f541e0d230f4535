#include "ui/window/undo_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace poolbench {

UndoKeys::UndoKeys(QObject* parent) : QObject(parent) {
  QCoreApplication::instance()->installEventFilter(this);
}

bool UndoKeys::eventFilter(QObject* target, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyRelease)
    return false;
  // Spin boxes and combo boxes hold the focus for the field inside them.
  auto* field = qobject_cast<QLineEdit*>(target);
  if (!field) field = target->findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
  if (!field) return false;
  const auto* key = static_cast<QKeyEvent*>(event);
  if (event->type() == QEvent::KeyRelease) {
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) field->setModified(false);
    return false;
  }
  if (key->matches(QKeySequence::Redo)) return !field->isRedoAvailable();
  return key->matches(QKeySequence::Undo) && !field->isModified();
}

}  // namespace poolbench

#pragma once

#include <QAbstractItemView>
#include <QComboBox>

#include "tests/ui/window/window_rig.h"

namespace poolbench::testing {

/// -1 while the view is out of sight.
inline int rowsIn(WindowRig& rig, const QString& view) {
  const auto* items = rig.find<QAbstractItemView>(view);
  return items ? items->model()->rowCount() : -1;
}

inline QString cellIn(WindowRig& rig, const QString& view, int row, int column) {
  const auto* items = rig.find<QAbstractItemView>(view);
  return items ? items->model()->index(row, column).data().toString().trimmed() : QString();
}

/// With the arrow keys.
inline void chooseEntry(WindowRig& rig, const QString& name, const QVariant& data) {
  auto& box = rig.get<QComboBox>(name);
  const int steps = box.findData(data) - box.currentIndex();
  for (int step = 0; step < std::abs(steps); ++step) {
    QTest::keyClick(&box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
  }
}

/// What the Export entry `action` writes to a file of this name.
inline QByteArray exported(WindowRig& rig, const QString& action, const QString& name) {
  WindowRig::answerDialog(rig.path(name), [&] { rig.trigger(action); });
  QFile file(rig.path(name));
  const bool written = QTest::qWaitFor([&] { return QFile::exists(file.fileName()); }, 20'000);
  return written && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The first row of a list of contributions, minus all the others.
inline double unexplainedShare(const QAbstractItemView& list) {
  double rest = list.model()->index(0, 0).data().toDouble();
  for (int row = 1; row < list.model()->rowCount(); ++row) {
    rest -= list.model()->index(row, 0).data().toDouble();
  }
  return std::abs(rest);
}

}  // namespace poolbench::testing

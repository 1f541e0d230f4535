#pragma once

#include <QWidget>

#include "ui/common/task.h"

namespace poolbench {

/// A task's progress and its Cancel button, shown only while it takes more than a moment.
class TaskStrip : public QWidget {
  Q_OBJECT

 public:
  explicit TaskStrip(Task& task, QWidget* parent = nullptr);

 signals:
  void cancelled();
};

}  // namespace poolbench

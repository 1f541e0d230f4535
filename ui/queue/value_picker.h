#pragma once

#include <QWidget>

#include "ui/queue/sweep_plan.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace poolbench {

/// One setting's values, to tick or to add to.
class ValuePicker : public QWidget {
  Q_OBJECT

 public:
  explicit ValuePicker(SweepPlan& plan);

  void setSetting(const SettingSpec& spec);

 private:
  void follow();
  void takeTicks();
  void addTyped();

  SweepPlan& plan_;
  const SettingSpec* spec_ = nullptr;
  QLabel* title_;
  QLabel* help_;
  QListWidget* values_;
  QLineEdit* typed_;
  QLabel* problem_;
  bool following_ = false;
};

}  // namespace poolbench

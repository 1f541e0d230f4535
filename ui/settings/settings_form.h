#pragma once

#include <QWidget>

#include "ui/common/session.h"

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace poolbench {

/// A field for each row of the settings table, under a choice of presets.
class SettingsForm : public QWidget {
  Q_OBJECT

 public:
  explicit SettingsForm(Session& session, QWidget* parent = nullptr);

 private:
  static QString sectionTitle(Step step);
  void addFields();
  void follow();

  Session& session_;
  QComboBox* presets_;
  QCheckBox* advanced_;
  QFormLayout* form_;
  std::vector<std::pair<int, const SettingSpec*>> advancedRows_;
};

}  // namespace poolbench

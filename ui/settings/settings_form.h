#pragma once

#include <QWidget>

#include "ui/common/session.h"

class QCheckBox;
class QComboBox;
class QGridLayout;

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
  /// Not a QFormLayout: in Qt 6.4 one with hidden rows writes out of bounds once a row wraps.
  QGridLayout* form_;
  std::vector<std::pair<int, const SettingSpec*>> advancedRows_;
};

}  // namespace poolbench

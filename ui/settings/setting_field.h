#pragma once

#include <QWidget>

#include "ui/common/session.h"

class QLabel;
class QLineEdit;

namespace poolbench {

/// The meaning, the range and the key of a setting.
QString settingToolTip(const SettingSpec& spec);
/// What was typed, with the user's decimal separator turned into a point if it is a number.
QString typedValue(const SettingSpec& spec, QString text);

/// Edits one of the session's settings, and says beneath itself why it refuses a value.
/// The control inside has the setting's key as its object name.
class SettingField : public QWidget {
  Q_OBJECT

 public:
  SettingField(Session& session, const SettingSpec& spec, QWidget* parent = nullptr);

  /// A label for it, which is bold while the value is not the default.
  QLabel* makeLabel();

 private:
  QWidget* makeFlag();
  QWidget* makeSpinBox();
  QWidget* makeComboBox();
  QWidget* makeLineEdit();
  QWidget* makeBrowseButton();
  void follow();
  void commit(const QString& text);
  void preview(const QString& text);

  Session& session_;
  const SettingSpec& spec_;
  QLabel* problem_;
  std::function<void(const QString&)> show_;
  QString shown_;
  int gesture_ = 0;
};

}  // namespace poolbench

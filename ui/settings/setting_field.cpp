#include "ui/settings/setting_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"
#include "ui/common/controls.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {

QString settingToolTip(const SettingSpec& spec) {
  return plainToolTip(settingHelp(spec) + "\n\n" + spec.key + ": " + settingRange(spec));
}

QString typedValue(const SettingSpec& spec, QString text) {
  if (spec.type == SettingType::Number) text.replace(QLocale().decimalPoint(), ".");
  return text;
}

SettingField::SettingField(Session& session, const SettingSpec& spec, QWidget* parent)
    : QWidget(parent), session_(session), spec_(spec), problem_(mutedLabel()) {
  using enum SettingType;
  const bool plainInteger = spec.type == Integer && spec.words.isEmpty();
  QWidget* control = spec.type == Flag                             ? makeFlag()
                     : plainInteger                                ? makeSpinBox()
                     : spec.words.isEmpty() || spec.type == Layout ? makeLineEdit()
                                                                   : makeComboBox();
  control->setObjectName(spec.key);
  control->setAccessibleName(settingLabel(spec));
  control->setAccessibleDescription(settingHelp(spec));
  control->setToolTip(settingToolTip(spec));
  ignoreStrayWheel(control);
  setFocusProxy(control);

  auto* row = new QHBoxLayout;
  row->addWidget(control, 1);
  if (spec.type == Folder) row->addWidget(makeBrowseButton());
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addLayout(row);
  column->addWidget(problem_);
  problem_->setObjectName(spec.key + ".problem");
  problem_->hide();
  setTextColour(problem_, worseColour(palette()));

  connect(&session, &Session::settingsChanged, this, &SettingField::follow);
  shown_ = session.settings().text(spec.key);
  show_(shown_);
}

QLabel* SettingField::makeLabel() {
  QLabel* label = plainLabel(settingLabel(spec_));
  label->setToolTip(settingToolTip(spec_));
  label->setBuddy(this);
  const auto embolden = [this, label] {
    QFont font = label->font();
    font.setBold(session_.settings().text(spec_.key) != spec_.defaultValue);
    label->setFont(font);
  };
  connect(&session_, &Session::settingsChanged, label, embolden);
  embolden();
  return label;
}

QWidget* SettingField::makeFlag() {
  auto* box = new QCheckBox;
  show_ = [box](const QString& value) { box->setChecked(value == "true"); };
  connect(box, &QCheckBox::clicked, this, [this](bool on) { commit(on ? "true" : "false"); });
  return box;
}

QWidget* SettingField::makeSpinBox() {
  auto* box = new QSpinBox;
  box->setRange(static_cast<int>(spec_.minimum), static_cast<int>(spec_.maximum));
  box->setKeyboardTracking(false);
  box->setMinimumWidth(70);
  show_ = [box](const QString& value) {
    const QSignalBlocker quiet(box);
    box->setValue(value.toInt());
  };
  connect(box, &QSpinBox::valueChanged, this,
          [this](int value) { commit(QString::number(value)); });
  return box;
}

QWidget* SettingField::makeComboBox() {
  QComboBox* box = narrowComboBox("", {});
  box->addItems(spec_.words);
  show_ = [box](const QString& value) {
    box->setCurrentIndex(box->findText(value));
    box->setCurrentText(value);
  };
  connect(box, &QComboBox::textActivated, this, &SettingField::commit);
  if (spec_.type != SettingType::Choice) {
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this,
            [this, box] { commit(box->currentText()); });
  }
  return box;
}

QWidget* SettingField::makeLineEdit() {
  auto* line = new QLineEdit;
  show_ = [line](const QString& value) {
    line->setText(value);
    if (!line->hasFocus()) line->home(false);
  };
  connect(line, &QLineEdit::editingFinished, this, [this, line] { commit(line->text()); });
  if (spec_.type == SettingType::Layout) {
    connect(line, &QLineEdit::textEdited, this, &SettingField::preview);
  }
  return line;
}

QWidget* SettingField::makeBrowseButton() {
  QToolButton* button = toolButton("…", "browse", tr("Choose a folder"));
  connect(button, &QToolButton::clicked, this, [this] {
    const QString folder = askFolder(this, settingLabel(spec_));
    if (!folder.isEmpty()) commit(folder);
  });
  return button;
}

void SettingField::follow() {
  const QString& value = session_.settings().text(spec_.key);
  if (value == shown_) return;
  shown_ = value;
  show_(value);
  problem_->hide();
}

void SettingField::commit(const QString& text) {
  try {
    const Settings edited = Settings(session_.settings()).set(spec_.key, typedValue(spec_, text));
    session_.edit(edited, tr("Change %1").arg(settingLabel(spec_)), std::exchange(gesture_, 0));
    show_(shown_);
    problem_->hide();
  } catch (const InputError& error) {
    problem_->setText(error.message());
    problem_->show();
  }
}

// The bins follow each keystroke that leaves a whole layout, and the typing is one step of undo.
void SettingField::preview(const QString& text) {
  try {
    const Settings edited = Settings(session_.settings()).set(spec_.key, text);
    if (gesture_ == 0) gesture_ = session_.newGesture();
    shown_ = edited.text(spec_.key);
    session_.edit(edited, tr("Change %1").arg(settingLabel(spec_)), gesture_);
    problem_->hide();
  } catch (const InputError&) {
    // Half a term is no mistake until the typing ends.
  }
}

}  // namespace poolbench

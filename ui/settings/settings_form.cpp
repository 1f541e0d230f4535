#include "ui/settings/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

#include "core/settings/presets.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/settings/setting_field.h"

namespace poolbench {

SettingsForm::SettingsForm(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      presets_(narrowComboBox("preset", tr("Preset"))),
      advanced_(new QCheckBox(tr("Show advanced settings"))),
      form_(new QGridLayout) {
  for (const Preset& entry : presets()) {
    presets_->addItem(entry.name);
    presets_->setItemData(presets_->count() - 1, plainToolTip(presetDescription(entry)),
                          Qt::ToolTipRole);
  }
  presets_->setToolTip(plainToolTip(tr("Replaces every setting.")));
  presets_->setPlaceholderText(tr("Custom"));
  ignoreStrayWheel(presets_);
  connect(presets_, &QComboBox::textActivated, this, [this](const QString& name) {
    session_.edit(preset(name).settings, tr("Use the preset %1").arg(name));
  });

  auto* fields = new QWidget;
  fields->setLayout(form_);
  form_->setVerticalSpacing(3);
  form_->setColumnStretch(1, 1);
  form_->addWidget(headingLabel(tr("Preset")), 0, 0);
  form_->addWidget(presets_, 0, 1);
  addFields();
  form_->setRowStretch(form_->rowCount(), 1);
  auto* scroll = new QScrollArea;
  scroll->setWidget(fields);
  scroll->setWidgetResizable(true);
  scroll->setFrameShape(QFrame::NoFrame);
  scroll->setFocusPolicy(Qt::NoFocus);
  scroll->setMinimumWidth(290);

  auto* footer = new QHBoxLayout;
  footer->setContentsMargins(9, 0, 9, 6);
  footer->addWidget(advanced_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(scroll);
  column->addLayout(footer);

  advanced_->setObjectName("advanced");
  connect(advanced_, &QCheckBox::toggled, this, &SettingsForm::follow);
  connect(&session, &Session::settingsChanged, this, &SettingsForm::follow);
  follow();
}

QString SettingsForm::sectionTitle(Step step) {
  switch (step) {
    case Step::Image:
    case Step::Descriptors:
      return tr("Images and descriptors");
    case Step::Vocabulary:
    case Step::Encoding:
      return tr("Vocabulary and codes");
    case Step::Pooling:
    case Step::Normalization:
      return tr("Pooling and normalization");
    case Step::Classifier:
      return tr("Classifier");
    case Step::Protocol:
      return tr("Protocol");
  }
  return {};
}

void SettingsForm::addFields() {
  QString section;
  for (const SettingSpec& spec : settingTable()) {
    if (std::exchange(section, sectionTitle(spec.step)) != sectionTitle(spec.step)) {
      QLabel* title = headingLabel(section, 0.92);
      title->setForegroundRole(QPalette::PlaceholderText);
      title->setContentsMargins(0, 7, 0, 0);
      form_->addWidget(title, form_->rowCount(), 0, 1, 2);
    }
    auto* field = new SettingField(session_, spec);
    const int row = form_->rowCount();
    if (spec.advanced) advancedRows_.emplace_back(row, &spec);
    form_->addWidget(field->makeLabel(), row, 0);
    form_->addWidget(field, row, 1);
  }
}

void SettingsForm::follow() {
  const Settings& settings = session_.settings();
  const Preset& nearest = nearestPreset(settings.values());
  presets_->setCurrentIndex(nearest.settings == settings ? presets_->findText(nearest.name) : -1);
  // A setting that is not at its default is never out of sight.
  for (const auto& [row, spec] : advancedRows_) {
    const bool shown = advanced_->isChecked() || settings.text(spec->key) != spec->defaultValue;
    for (const int column : {0, 1}) form_->itemAtPosition(row, column)->widget()->setVisible(shown);
  }
}

}  // namespace poolbench

#include "ui/queue/value_picker.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/settings/setting_field.h"

namespace poolbench {

ValuePicker::ValuePicker(SweepPlan& plan)
    : plan_(plan),
      title_(headingLabel({})),
      help_(mutedLabel()),
      values_(new QListWidget),
      typed_(new QLineEdit),
      problem_(mutedLabel()) {
  values_->setObjectName("sweepValues");
  values_->setAccessibleName(tr("Values to sweep"));
  typed_->setObjectName("sweepValue");
  typed_->setPlaceholderText(tr("Other values, with spaces between"));
  typed_->setAccessibleName(typed_->placeholderText());
  problem_->setObjectName("sweepValueProblem");
  setTextColour(problem_, worseColour(palette()));
  QPushButton* add = pushButton(tr("Add"), "addSweepValue");
  QPushButton* all = pushButton(tr("Tick all"), "tickAll");

  auto* row = new QHBoxLayout;
  row->addWidget(typed_, 1);
  row->addWidget(add);
  row->addWidget(all);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(title_);
  column->addWidget(help_);
  column->addWidget(values_, 1);
  column->addLayout(row);
  column->addWidget(problem_);

  connect(values_, &QListWidget::itemChanged, this, &ValuePicker::takeTicks);
  connect(typed_, &QLineEdit::returnPressed, this, &ValuePicker::addTyped);
  connect(add, &QPushButton::clicked, this, &ValuePicker::addTyped);
  connect(all, &QPushButton::clicked, this,
          [this] { plan_.setTicked(spec_->key, plan_.offered(*spec_)); });
  connect(&plan, &SweepPlan::changed, this, &ValuePicker::follow);
}

void ValuePicker::setSetting(const SettingSpec& spec) {
  spec_ = &spec;
  title_->setText(settingLabel(spec));
  help_->setText(settingHelp(spec));
  typed_->clear();
  typed_->setToolTip(settingToolTip(spec));
  values_->clear();
  follow();
}

void ValuePicker::follow() {
  if (!spec_) return;
  const QScopedValueRollback quiet(following_, true);
  const QStringList offered = plan_.offered(*spec_);
  const QStringList ticked = plan_.ticked(spec_->key);
  while (values_->count() > offered.size()) delete values_->takeItem(values_->count() - 1);
  for (int row = 0; row < offered.size(); ++row) {
    QListWidgetItem* item =
        row < values_->count() ? values_->item(row) : new QListWidgetItem(values_);
    item->setText(offered[row]);
    item->setCheckState(ticked.contains(offered[row]) ? Qt::Checked : Qt::Unchecked);
    item->setSizeHint({0, fontMetrics().height() + 8});
  }
  problem_->hide();
}

void ValuePicker::takeTicks() {
  if (following_) return;
  QStringList ticked;
  for (int row = 0; row < values_->count(); ++row) {
    if (values_->item(row)->checkState() == Qt::Checked) ticked.append(values_->item(row)->text());
  }
  plan_.setTicked(spec_->key, ticked);
}

// Commas separate too, as on the command line, unless they are the user's decimal separator.
void ValuePicker::addTyped() {
  const QString text = typedValue(*spec_, typed_->text()).trimmed();
  if (text.isEmpty()) return;
  const QStringList values = spec_->type == SettingType::Folder
                                 ? QStringList{text}
                                 : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
  try {
    plan_.setTicked(spec_->key, plan_.ticked(spec_->key) + values);
    typed_->clear();
  } catch (const InputError& error) {
    problem_->setText(error.message());
    problem_->show();
  }
}

}  // namespace poolbench

#include "ui/common/empty_state.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/common/labels.h"

namespace poolbench {

EmptyState::EmptyState(const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent),
      title_(headingLabel(title, 1.3)),
      advice_(mutedLabel(advice)),
      buttons_(new QHBoxLayout) {
  auto* column = new QVBoxLayout(this);
  column->setSpacing(10);
  column->addStretch(2);
  for (QLabel* label : {title_, advice_}) {
    label->setAlignment(Qt::AlignCenter);
    column->addWidget(label);
  }
  buttons_->setAlignment(Qt::AlignCenter);
  column->addLayout(buttons_);
  column->addStretch(3);
}

void EmptyState::setText(const QString& title, const QString& advice) {
  title_->setText(title);
  advice_->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, const std::function<void()>& action) {
  auto* button = new QPushButton(text);
  connect(button, &QPushButton::clicked, this, action);
  buttons_->addWidget(button);
  return button;
}

}  // namespace poolbench

#include "ui/window/notice_bar.h"

#include <QAccessible>
#include <QBoxLayout>

#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {

NoticeBar::NoticeBar() : text_(plainLabel()) {
  QPalette tinted = palette();
  tinted.setColor(QPalette::Window, isDark(tinted) ? 0x553a1c : 0xffe9cf);
  setPalette(tinted);
  setAutoFillBackground(true);
  text_->setObjectName("notice");
  text_->setWordWrap(true);
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QPushButton* dismiss = pushButton(tr("Dismiss"), "dismissNotice");
  connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(12, 6, 9, 6);
  row->addWidget(text_, 1);
  row->addWidget(dismiss);
  hide();
}

void NoticeBar::showNotice(const QString& text) {
  text_->setText(text);
  show();
  QAccessibleEvent alert(text_, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

}  // namespace poolbench

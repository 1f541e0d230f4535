#include "ui/common/controls.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QTableView>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {
namespace {

class StrayWheelFilter : public QObject {
 public:
  using QObject::QObject;

  bool eventFilter(QObject* field, QEvent* event) override {
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus()) return false;
    event->ignore();
    return true;
  }
};

}  // namespace

QPushButton* pushButton(const QString& text, const char* name, const QString& toolTip) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setToolTip(plainToolTip(toolTip));
  return button;
}

QPushButton* makePrimary(QPushButton* button) {
  const QColor accent = button->palette().color(QPalette::Active, QPalette::Highlight);
  button->setStyleSheet(
      QString("QPushButton { background: %1; color: white; font-weight: bold; padding: 4px 16px;"
              "  border: 1px solid %1; border-radius: 4px; }"
              "QPushButton:hover { background: %2; }"
              "QPushButton:focus { border-color: palette(text); }"
              "QPushButton:disabled { background: palette(window); border-color: palette(mid);"
              "  color: %3; }")
          .arg(accent.name(), accent.darker(115).name(),
               mutedColour(button->palette()).name(QColor::HexArgb)));
  return button;
}

QToolButton* toolButton(const QString& text, const char* name, const QString& toolTip) {
  auto* button = new QToolButton;
  button->setText(text);
  button->setObjectName(name);
  button->setToolTip(plainToolTip(toolTip));
  button->setAccessibleName(text.size() > 1 ? text : toolTip);
  return button;
}

QComboBox* narrowComboBox(const char* name, const QString& accessibleName) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setAccessibleName(accessibleName);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(7);
  return box;
}

QTableView* rowTable(QAbstractItemModel* model, const char* name, const QString& accessibleName) {
  auto* table = new QTableView;
  table->setObjectName(name);
  table->setAccessibleName(accessibleName);
  table->setModel(model);
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table->setShowGrid(false);
  table->setWordWrap(false);
  table->setTabKeyNavigation(false);
  table->verticalHeader()->hide();
  table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
  table->horizontalHeader()->setStretchLastSection(true);
  table->horizontalHeader()->setHighlightSections(false);
  table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  return table;
}

void ignoreStrayWheel(QWidget* field) {
  field->setFocusPolicy(Qt::StrongFocus);
  field->installEventFilter(new StrayWheelFilter(field));
}

}  // namespace poolbench

#include "ui/results/panels.h"

#include <QListView>
#include <QSettings>

#include "ui/common/controls.h"
#include "ui/common/labels.h"

namespace poolbench {

QComboBox* choiceBox(const char* name, int characters) {
  QComboBox* box = narrowComboBox(name, {});
  box->setMinimumContentsLength(characters);
  qobject_cast<QListView*>(box->view())->setUniformItemSizes(true);
  return box;
}

void addLabelled(QBoxLayout* row, const QString& label, QWidget* field, int stretch) {
  QLabel* caption = plainLabel(label);
  caption->setBuddy(field);
  field->setAccessibleName(QString(label).remove('&'));
  row->addWidget(caption);
  row->addWidget(field, stretch);
}

QWidget* panelOf(QLayout* layout) {
  auto* panel = new QWidget;
  layout->setContentsMargins({});
  panel->setLayout(layout);
  return panel;
}

QWidget* paddedPage(QWidget* content) {
  auto* page = new QWidget;
  (new QVBoxLayout(page))->addWidget(content);
  return page;
}

QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation, QWidget* first,
                              int firstShare, QWidget* second, int secondShare) {
  auto* splitter = new QSplitter(orientation);
  splitter->addWidget(first);
  splitter->addWidget(second);
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(10);
  // Sizes beyond any window are scaled down in proportion.
  splitter->setSizes({10'000 * firstShare, 10'000 * secondShare});
  const QString key = "splitters/" + name;
  splitter->restoreState(QSettings().value(key).toByteArray());
  QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                   [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
  return splitter;
}

}  // namespace poolbench

#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

// Small parts that the views of results share.
namespace poolbench {

/// A drop-down list whose width does not depend on users' names.
QComboBox* choiceBox(const char* name, int characters);
/// Appends a label and the field that its shortcut leads to and that screen readers name by it.
void addLabelled(QBoxLayout* row, const QString& label, QWidget* field, int stretch = 0);
/// A widget that holds `layout`, without margins.
QWidget* panelOf(QLayout* layout);
/// A page of a tab widget that holds `content`, with the usual margins.
QWidget* paddedPage(QWidget* content);
/// Two panes that start in these proportions, and later as the user last left them.
QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation, QWidget* first,
                              int firstShare, QWidget* second, int secondShare);

}  // namespace poolbench

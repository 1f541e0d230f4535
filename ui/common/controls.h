#pragma once

#include <QPushButton>
#include <QToolButton>

class QAbstractItemModel;
class QComboBox;
class QTableView;

// Small controls in the form that every view gives them. `name` is the object's name.
namespace poolbench {

QPushButton* pushButton(const QString& text, const char* name, const QString& toolTip = {});
/// Fills the button with the accent colour: the one next step of a view.
QPushButton* makePrimary(QPushButton* button);
QToolButton* toolButton(const QString& text, const char* name, const QString& toolTip);
/// As narrow as its place requires, however long its entries are.
QComboBox* narrowComboBox(const char* name, const QString& accessibleName);
/// Whole rows are selected, and the last column takes the room that is left.
QTableView* rowTable(QAbstractItemModel* model, const char* name, const QString& accessibleName);
/// The wheel then scrolls the form around it, unless it has the focus.
void ignoreStrayWheel(QWidget* field);

}  // namespace poolbench

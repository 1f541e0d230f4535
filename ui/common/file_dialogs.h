#pragma once

#include <QStringList>

class QWidget;

// Dialogs that start where the last one ended. Each returns nothing if it is cancelled.
class QDropEvent;

namespace poolbench {

/// A name typed without an extension gets that of the chosen filter, such as "CSV (*.csv)".
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QStringList& filters);
QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters);
QString askFolder(QWidget* parent, const QString& title);

/// Never as a move, after which a file manager would delete the originals.
void acceptAsCopy(QDropEvent& event);

}  // namespace poolbench

#pragma once

#include <QLabel>
#include <QString>
#include <optional>

#include "core/compute/job.h"

// Qt guesses whether text is HTML. These never do, so names from users' files stay text.
namespace poolbench {

QLabel* plainLabel(const QString& text = {});
/// In a quieter colour, and wrapped.
QLabel* mutedLabel(const QString& text = {});
/// Bold, at `scale` times the usual size.
QLabel* headingLabel(const QString& text, double scale = 1);
/// For `setToolTip` and Qt::ToolTipRole: shown literally, wrapped, with its line breaks.
QString plainToolTip(const QString& text);
/// For menus, tabs and buttons, where `&` marks a shortcut.
QString plainCaption(QString text);

void setTextColour(QWidget* widget, const QColor& colour);

/// Three significant digits, with no exponent in everyday sizes: "0.577", "28.9", "1520".
QString figureText(double value);
/// Such as "40 s" or "1 h 5 min".
QString durationText(double seconds);
/// Such as "Features, 40 s left".
QString progressText(Progress progress, std::optional<double> secondsLeft);

}  // namespace poolbench

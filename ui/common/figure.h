#pragma once

#include <QSize>
#include <QString>
#include <functional>

class QPaintDevice;
class QPainter;

// Figures as SVG, PDF or PNG, by the file's extension. They need a QGuiApplication, but no display.
namespace poolbench {

/// `paint` draws on `size` units of 1/96 inch; a PNG has three pixels to a unit. The file is
/// written atomically. Throws InputError for another extension, and Error if it cannot be written.
void saveFigure(const QString& path, QSize size, const std::function<void(QPainter&)>& paint);

/// The same for a caller that brings its own kind of painter, as QCustomPlot does.
void saveFigureOnDevice(const QString& path, QSize size,
                        const std::function<void(QPaintDevice&)>& paint);

/// The three formats as name filters of a file dialog.
QStringList figureFilters();

}  // namespace poolbench

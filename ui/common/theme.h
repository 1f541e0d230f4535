#pragma once

#include <QColor>
#include <QPalette>

// Colours that readers with any common colour blindness can tell apart.
namespace poolbench {

enum class Theme { System, Light, Dark };

/// Sets the application's style and palette.
void applyTheme(Theme theme);
/// Also for figures that go on paper.
QPalette lightPalette();
QPalette darkPalette();
bool isDark(const QPalette& palette);

/// For the nth series of a plot or layer of a layout, on a dark or a light ground. They repeat
/// after eight.
QColor seriesColour(int index, bool dark);
/// From 0 to 1, dark violet to yellow, rising evenly in lightness.
QColor sequentialColour(double value);
/// From -1 (orange: worse) through grey to 1 (blue: better).
QColor divergingColour(double value);
/// Black or white, whichever reads better on `ground`.
QColor inkOn(const QColor& ground);

/// Text colours.
QColor betterColour(const QPalette& palette);
QColor worseColour(const QPalette& palette);
QColor mutedColour(const QPalette& palette);

}  // namespace poolbench

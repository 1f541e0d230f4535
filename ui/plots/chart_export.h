#pragma once

#include "core/report/chart.h"

namespace poolbench {

/// Writes SVG, PDF or PNG by the extension, on white whatever the palette, with the chart's notes
/// beneath it. It needs a QApplication, for which the offscreen platform will do. Throws like
/// `saveFigure`.
void saveChart(const QString& path, const Chart& chart);

}  // namespace poolbench

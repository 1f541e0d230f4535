#pragma once

#include "core/report/chart.h"
#include "core/report/pivot.h"

namespace poolbench {

enum class RunPlot { Bars, Points, Lines, HeatMap, Length, Time };

/// In the order of RunPlot: "bars", "points", "lines", "heatmap", "length" and "time".
const QStringList& runPlotKeys();
/// Throws InputError that lists the keys.
RunPlot runPlotNamed(const QString& key);

/// Lines run over the pivot's first row key. Where there are more rows or series than a figure can
/// hold, it keeps the best and says so in a note.
Chart pivotChart(const Pivot& pivot, RunPlot plot);

}  // namespace poolbench

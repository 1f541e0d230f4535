#pragma once

#include "core/report/comparison.h"

// A comparison in words, tables and figures.
namespace poolbench {

/// One sentence. A difference that is not significant is "not resolved", never "equal".
QString verdictText(const Comparison& comparison);
/// The interval and the tests.
QString evidenceText(const Comparison& comparison);
/// Each setting that differs, such as "Layout: 1x1 → 1x1+2x2".
QStringList settingChanges(const RunRecord& first, const RunRecord& second);

Table splitTable(const Comparison& comparison);
Table classTable(const Comparison& comparison);
/// Each split's difference, and their mean with its interval.
Chart differenceChart(const Comparison& comparison);

/// All of it for a terminal, with the classes that changed most.
QString comparisonText(const Comparison& comparison);

}  // namespace poolbench

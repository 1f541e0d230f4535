#pragma once

#include "core/experiment/vocabulary_report.h"
#include "core/report/chart.h"
#include "core/report/table.h"

// A vocabulary in tables and figures, which count words and passes from 1.
namespace poolbench {

/// One row a word, in order: its gain, and the class for which its chi-square is highest.
Table wordTable(const VocabularyReport& report, const QStringList& classes);
/// The classes for which the word's chi-square is highest.
Chart chiSquareChart(const VocabularyReport& report, int word, const QStringList& classes);

/// One row a pass: how many words entered it, passed the rule and were kept.
Table passTable(const VocabularyReport& report);
/// The gain of each word that entered the pass, by whether it was kept.
Chart passChart(const VocabularyReport& report, int pass);

}  // namespace poolbench

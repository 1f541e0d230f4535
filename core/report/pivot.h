#pragma once

#include "core/report/run_facts.h"

namespace poolbench {

/// Stands for the dataset among the keys of a pivot.
inline constexpr const char* kDatasetAxis = "dataset";
inline constexpr int kMaxPivotColumns = 200;

/// Keys of settings. Either may be empty, for a single row or column.
struct PivotAxes {
  QString rows{};
  QString columns{};
};

/// Finished runs laid out by two settings. A cell is one run, never an average: whatever else tells
/// runs apart becomes a further row key, or is named in a note if it only follows a row or column.
/// It points into the runs that it was made from.
struct Pivot {
  QString title;
  QString metric;
  QStringList rowKeys;
  QString columnKey;
  std::vector<QStringList> rows;  ///< One value for each row key.
  QStringList columns;
  std::vector<RunRefs> cells;  ///< By row, then by column; null where there is no run.
  QStringList notes;
};

/// What the finished runs can be pivoted by: the dataset and the settings, where they differ.
QStringList pivotKeys(const RunRefs& runs);
QString pivotKeyTitle(const QString& key);

/// Rows by the key with the most values, and columns by the next that varies apart from it.
PivotAxes suggestedAxes(const RunRefs& runs);

/// Throws InputError for an unknown key, the same key twice, or too many columns.
Pivot makePivot(const RunRefs& runs, const PivotAxes& axes);

/// Marks the best of each column.
Table pivotTable(const Pivot& pivot);

}  // namespace poolbench

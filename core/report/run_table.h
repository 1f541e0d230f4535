#pragma once

#include "core/report/run_facts.h"

namespace poolbench {

struct RunColumn {
  enum class Kind { Id, Name, Dataset, Setting, Score, Length, Seconds, Tried, Status, Note };

  Kind kind = Kind::Id;
  Column heading{};  ///< Its `key` is the setting's.

  bool sameAs(const RunColumn& other) const {
    return kind == other.kind && heading.key == other.heading.key;
  }
};

/// The columns that say something about these runs: unless `allSettings`, only the settings that
/// differ, and a name, dataset, status or note only where there is one to tell.
std::vector<RunColumn> runColumns(const RunRefs& runs, bool allSettings = false);

Cell runCell(const RunRecord& run, const RunColumn& column);

/// The finished run with the highest score, if there are several and all are on one dataset.
const RunRecord* bestRun(const RunRefs& runs);

/// One row a run, in the order given: `runTable(refsTo(store.runs()))`.
Table runTable(const RunRefs& runs, bool allSettings = false);

/// Stable. Unfinished runs come last by score, length and time, in either direction.
void sortRuns(RunRefs& runs, const RunColumn& column, Qt::SortOrder order);

/// The runs that match every word, in any letter case. `key=value` matches a setting whose key ends
/// in `key`. Any other word may be the id, or part of the name, note, dataset, status or a value.
RunRefs filterRuns(RunRefs runs, const QString& words);

}  // namespace poolbench

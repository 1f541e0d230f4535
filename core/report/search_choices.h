#pragma once

#include <QStringList>

#include "core/store/run_record.h"

// What a search of layouts or costs chose in each split of a run.
namespace poolbench {

/// Whether the run is done, and searched for anything.
bool searched(const RunRecord& run);
/// One for each split, such as "1x1+2x2, cost 10". Empty without a search.
QStringList choicesBySplit(const RunRecord& run, const RunResult& result);
/// One sentence for each different choice, with the splits that made it.
QStringList choiceNotes(const RunRecord& run, const RunResult& result);

}  // namespace poolbench

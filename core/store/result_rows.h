#pragma once

#include "core/dataset/dataset.h"
#include "core/store/database.h"
#include "core/store/run_record.h"

// A finished run's figures: its columns in runs, and split_results.
namespace poolbench {

/// Marks the run as done.
void writeResult(Database& database, RunId id, const std::vector<Split>& splits,
                 const RunResult& result, const QDateTime& finished, const QString& version);

std::vector<SplitResult> readSplitResults(Database& database, RunId id,
                                          const std::vector<Split>& splits);

StageSeconds secondsFromColumn(const QVariant& column);
/// SQLite keeps NaN as NULL.
double realFromColumn(const QVariant& column);

}  // namespace poolbench

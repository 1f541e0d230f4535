#pragma once

#include <span>

#include "core/report/chart.h"
#include "core/report/reproduction.h"
#include "core/report/table.h"
#include "core/store/run_record.h"

// Our figures beside the printed ones. `runs` has one record for each of `plan.settings()`, in
// order; those that are not done leave a gap, and a default record stands for one not yet asked
// for.
namespace poolbench {

/// The run of each of the plan's rows; null for a row that is only quoted.
std::vector<const RunRecord*> runsByRow(const Reproduction& plan, std::span<const RunRecord> runs);

Table reproductionTable(const Reproduction& plan, std::span<const RunRecord> runs);

/// Lines over w or the dictionary's size where the paper draws them, and otherwise points.
Chart reproductionChart(const Reproduction& plan, std::span<const RunRecord> runs);

}  // namespace poolbench

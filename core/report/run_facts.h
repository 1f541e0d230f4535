#pragma once

#include <span>
#include <utility>
#include <vector>

#include "core/report/table.h"
#include "core/store/run_record.h"

// How tables, plots and lists name a run and its parts.
namespace poolbench {

/// Some runs, in some order, without copying them.
using RunRefs = std::vector<const RunRecord*>;

RunRefs refsTo(std::span<const RunRecord> runs);
RunRefs finishedOnly(RunRefs runs);

/// The keys of the settings that differ among the runs.
QStringList differingSettings(const RunRefs& runs);
/// Empty if the version that ran it had no such setting.
QString settingOf(const RunRecord& run, const QString& key);
/// The setting's translated label, or the key of one that this version lacks.
QString settingTitle(const QString& key);

/// Orders a setting's values: its words as declared, then numbers by size, then any other text.
using ValueRank = std::pair<double, QString>;
ValueRank valueRank(const QString& key, const QString& value);

/// The dataset's name, which says so if it is synthetic.
QString datasetTitle(const QString& name, bool synthetic);
/// "Accuracy (%)" or "mAP (%)".
QString metricTitle(Metric metric);
/// The same, or both if the runs disagree.
QString metricTitle(const RunRefs& runs);
/// The mean, and the deviation if there are several splits. Empty until the run is done.
Cell scoreCell(const RunRecord& run);
/// Such as "Run 3", or "Run 3 (baseline)" if it has a name.
QString runTitle(const RunRecord& run);
/// The run's values of these settings, such as "1x1+2x2, separate, Words 64".
QString settingsSummary(const RunRecord& run, const QStringList& keys);
/// A value that explains itself, such as "separate", or else with its label, as in "Words 64".
QString describedValue(const QString& key, const QString& value);

}  // namespace poolbench

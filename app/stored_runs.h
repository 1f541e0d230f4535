#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "core/report/run_facts.h"
#include "core/store/store.h"

// How the command line names stored runs, and shows them as JSON.
namespace poolbench {

/// By id, or else by name. Throws InputError unless exactly one run has that name.
std::vector<RunId> runsNamed(const Store& store, const QStringList& words);

/// What the runs that searched have chosen.
QStringList searchNotes(const Store& store, const RunRefs& runs);

QJsonObject settingsJson(const SettingValues& settings);
QJsonObject secondsJson(const StageSeconds& seconds, double total);
QJsonObject runJson(const RunRecord& run);
QJsonArray runsJson(const RunRefs& runs);
/// For each split: its training images, what it chose, and each test image's scores.
QJsonArray splitDetailsJson(const Store& store, RunId id);

/// One image as `predict` gives it.
QJsonObject predictionJson(const QString& path, const QStringList& classes,
                           std::span<const float> scores);

}  // namespace poolbench

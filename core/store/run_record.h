#pragma once

#include <QDateTime>
#include <QString>
#include <cstdint>
#include <vector>

#include "core/experiment/result.h"
#include "core/settings/settings.h"

namespace poolbench {

/// Counted from 1 within a workspace, and never used twice.
using RunId = std::int64_t;

/// An unfinished run is queued or running while a live process holds it, and interrupted otherwise.
enum class RunStatus { Done, Queued, Running, Interrupted, Failed };

/// The status's name in JSON, such as "done".
QString statusKey(RunStatus status);
/// Translated.
QString statusLabel(RunStatus status);

enum class Metric { Accuracy, MeanAveragePrecision };

/// "accuracy" or "mAP".
QString metricKey(Metric metric);

/// What a table of runs shows. The members of the splits and the images' scores are read apart.
struct RunRecord {
  RunId id = 0;
  Digest identity{};
  QString name{};
  QString note{};
  RunStatus status = RunStatus::Queued;
  QString error{};  ///< Why it failed.

  QString datasetName{};
  QString datasetSource{};  ///< Where the dataset was when it was last run.
  QString benchmark{};
  bool synthetic = false;
  Digest fingerprint{};
  Digest splitsDigest{};  ///< Runs can be paired if theirs are equal.
  Metric metric = Metric::Accuracy;

  SettingValues settings{};  ///< Resolved, and complete for the version that ran it.
  int tried = 0;             ///< How many settings were scored on validation before it was kept.
  QString version{};
  QDateTime created{};             ///< In UTC, like `finished`.
  std::int64_t queuePosition = 0;  ///< Lower runs sooner.

  // The rest holds once it is done.
  QDateTime finished{};
  StageSeconds seconds{};
  std::int64_t dimensions = 0;
  double mean = 0;       ///< In percent.
  double deviation = 0;  ///< The sample standard deviation over the splits; 0 for one split.
  std::vector<double> splitScores{};
  bool converged = true;  ///< In every split.

  double totalSeconds() const;
};

}  // namespace poolbench

#pragma once

#include "app/invocation.h"
#include "core/experiment/evaluation.h"
#include "core/workspace/runner.h"

// Running experiments, for the subcommands that do.
namespace poolbench {

struct Worked {
  std::vector<RunRecord> runs{};  ///< In the order asked for.
  WorkSummary summary{};

  /// Call it once the runs that did finish are printed.
  void throwIfAnyFailed() const;
};

/// Runs those that are not stored, and says first what long work will take.
Worked runExperiments(Invocation& invocation, std::vector<Experiment> experiments);
Worked resumeRuns(Invocation& invocation, const std::vector<RunId>& ids);

/// The runs with the seconds that this command spent.
QJsonObject workedJson(const Invocation& invocation, const Worked& worked);
/// Prints the runs as a table or as JSON, and then throws if any failed.
void reportRuns(Invocation& invocation, const Worked& worked);

/// States the time, memory and disk that the experiments should take, unless they are quick.
void announceLongWork(Invocation& invocation, std::span<const Experiment> pending,
                      const QString& what);
void announceLongWork(Invocation& invocation, const Estimate& expected, const QString& what);

}  // namespace poolbench

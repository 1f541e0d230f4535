#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "app/command.h"
#include "app/terminal/progress_line.h"
#include "core/settings/sweep.h"
#include "core/workspace/workspace.h"

namespace poolbench {

/// The threads and the memory that the arguments allow.
Job jobOf(const Arguments& arguments);

/// DATASET, which `Invocation::dataset` reads.
Option datasetOption();
/// `first`, then the options that `Invocation::sweep` reads, then `last`.
std::vector<Option> withSettingOptions(std::vector<Option> first,
                                       const std::vector<Option>& last = {});

QJsonArray skippedJson(const std::vector<SkippedFile>& files);

/// One run of a subcommand: its arguments, and what most subcommands make of them.
class Invocation {
 public:
  explicit Invocation(Arguments arguments);

  const Arguments& arguments() const { return arguments_; }
  Workspace& workspace() { return workspace_; }
  /// Stopped by Ctrl-C, and shown on stderr.
  const Job& job() const { return job_; }
  ProgressLine& progress() { return progress_; }
  double elapsedSeconds() const { return progress_.elapsedSeconds(); }
  double readingSeconds() const { return readingSeconds_; }

  /// The preset, overridden by the file, overridden by each --set.
  Sweep sweep() const;
  /// The same for a subcommand that takes no sweep.
  Settings settings() const;
  /// It reports the files that were skipped, and refuses an output that is one of its files.
  std::shared_ptr<const Dataset> dataset(const QString& option = "DATASET");
  /// Each run's experiment, checked against the dataset before any work starts.
  std::vector<Experiment> experiments(const Sweep& sweep);
  /// The index of the split that --split names, counting from 1; the first by default.
  int split(const Experiment& experiment) const;
  /// --out, refused at once if its folder is missing.
  QString outputPath(const QString& option = "--out") const;

  bool json() const { return arguments_.has("--json"); }
  /// The result, on stdout.
  void print(const QJsonObject& json, const QString& text);
  /// A line on stderr.
  void note(const QString& line);
  /// Names each unreadable file, and the first few of those that are listed but missing.
  void reportSkipped(const Dataset& dataset);

 private:
  void reportWithheld(const Dataset& dataset);

  Arguments arguments_;
  Workspace workspace_;
  ProgressLine progress_;
  Job job_;
  double readingSeconds_ = 0;
};

}  // namespace poolbench

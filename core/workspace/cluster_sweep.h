#pragma once

#include <QStringList>
#include <span>
#include <vector>

#include "core/workspace/workspace.h"

namespace poolbench {

/// Slurm's default limit on an array is 1001.
inline constexpr int kMaxClusterTasks = 1000;

/// A sweep as tasks for a cluster, in a folder of the workspace that its runs determine: the same
/// sweep finds the same tasks again. Each task has a store of its own, which only it writes.
class ClusterSweep {
 public:
  /// Runs that share their features share a task. The experiments must outlive it.
  ClusterSweep(Workspace workspace, std::span<const Experiment> experiments);

  const QString& jobName() const { return jobName_; }
  QString folder() const;
  QString logPath(int task) const;
  /// Each task's runs, as positions among the experiments.
  const std::vector<std::vector<int>>& tasks() const { return tasks_; }

  /// Merges what the tasks have finished so far into the workspace.
  void collect() const;
  /// The tasks with a run that the workspace has no result for.
  std::vector<int> unfinishedTasks() const;
  /// Why runs of this task failed, if they have no result since: a line for each cause.
  QStringList errorsOf(int task) const;
  /// Describes these tasks' runs, and returns a script that starts one task with `program`.
  QString writeTasks(const std::vector<int>& tasks, const QString& program,
                     const QStringList& programOptions) const;

 private:
  QString taskFolder(int task) const;

  Workspace workspace_;
  std::span<const Experiment> experiments_;
  std::vector<std::vector<int>> tasks_;
  QString jobName_;
};

/// The experiments of the task in `folder`. Throws InputError if they are no longer what was
/// submitted, because the dataset or the program has changed.
std::vector<Experiment> readClusterTask(const QString& folder, const Workspace& workspace,
                                        const Job& job);

/// Merges what any task of this workspace has finished so far.
MergeCounts collectClusterTasks(const Workspace& workspace);

/// The same as `ClusterSweep::errorsOf`, for every task of this workspace.
QStringList clusterErrors(const Workspace& workspace);

}  // namespace poolbench

#pragma once

#include <QStringList>
#include <map>
#include <vector>

#include "core/compute/job.h"

// Slurm, through its own commands. These throw Error with Slurm's words if it refuses.
namespace poolbench {

/// Throws Error unless sbatch and squeue are on the PATH.
void requireSlurm();

/// Starts `script` in its own folder, once for each task, and returns the job's id.
QString submitJobArray(const QString& name, const QString& script, const std::vector<int>& tasks,
                       const QStringList& sbatchOptions);

/// The job id of each task of this name that is still waiting or running.
std::map<int, QString> activeTasks(const QString& name, const Job& job);

}  // namespace poolbench

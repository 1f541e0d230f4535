#include "app/commands/commands.h"
#include "app/running.h"
#include "core/workspace/cluster_sweep.h"

namespace poolbench {
namespace {

void runClusterTask(Invocation& invocation) {
  const QString folder = invocation.arguments().text("FOLDER");
  invocation.workspace() = invocation.workspace().branch(folder);
  reportRuns(invocation, runExperiments(invocation, readClusterTask(folder, invocation.workspace(),
                                                                    invocation.job())));
}

}  // namespace

Command taskCommand() {
  return {"task",
          "Run one task of a submitted sweep, as its job script does",
          "It stores the runs in the task's folder, and uses only the cache of the workspace.",
          {{"FOLDER", "DIR", "A task's folder, under jobs/ in the workspace", Option::Required}},
          runClusterTask};
}

}  // namespace poolbench

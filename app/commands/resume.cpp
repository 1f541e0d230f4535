#include "app/commands/commands.h"
#include "app/running.h"
#include "app/stored_runs.h"

namespace poolbench {
namespace {

void resumeStored(Invocation& invocation) {
  const Store store = invocation.workspace().openStore();
  std::vector<RunId> ids = runsNamed(store, invocation.arguments().list("RUN"));
  if (ids.empty()) {
    for (const RunRecord& run : store.unfinishedRuns()) {
      if (run.status == RunStatus::Interrupted) ids.push_back(run.id);
    }
  }
  if (ids.empty()) return invocation.print(workedJson(invocation, {}), "No run is interrupted.\n");
  reportRuns(invocation, resumeRuns(invocation, ids));
}

}  // namespace

Command resumeCommand() {
  return {"resume",
          "Finish interrupted runs",
          "A failed run is tried again only if it is named.",
          {{"RUN", "RUN", "An id or a name. Default: every interrupted run", Option::Many}},
          resumeStored};
}

}  // namespace poolbench

#include "app/commands/commands.h"
#include "app/running.h"

namespace poolbench {
namespace {

void runSweep(Invocation& invocation) {
  reportRuns(invocation, runExperiments(invocation, invocation.experiments(invocation.sweep())));
}

}  // namespace

Command runCommand() {
  return {
      "run", "Score settings on a dataset, and store the runs",
      "Commas make a sweep: --set KEY=A,B runs both, and several lists run their product on the "
      "same splits. A run that is already stored is reported from the store.",
      withSettingOptions({datasetOption()},
                         {{"--name", "TEXT", "A name for the runs that have none"}}),
      runSweep};
}

void runWithoutDisplay(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  if (!invocation.json())
    invocation.note("There is no display, so here is a small experiment. See poolbench --help.");
  // The sample is drawn to show what the layout does.
  Sweep sweep;
  if (!given.has("DATASET")) sweep.assign("pooling.layout=1x1,1x1+2x2+1x3,1x1+3x3@2x2+1x3");
  reportRuns(invocation, runExperiments(invocation, invocation.experiments(sweep)));
}

}  // namespace poolbench

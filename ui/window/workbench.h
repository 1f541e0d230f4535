#pragma once

#include "ui/editor/layout_document.h"
#include "ui/editor/live_score.h"
#include "ui/queue/queue_driver.h"
#include "ui/queue/sweep_plan.h"

namespace poolbench {

/// All that outlives the widgets, which are made again for another language or palette.
struct Workbench {
  Workbench(const Workspace& workspace, const Job& limits);

  Session session;
  Draft draft{session};
  LayoutDocument document{session, draft};
  LiveScore live{session, draft};
  SweepPlan sweep{session};
  QueueDriver queue{session};
};

}  // namespace poolbench

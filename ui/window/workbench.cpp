#include "ui/window/workbench.h"

#include "ui/start/recent_datasets.h"

namespace poolbench {

Workbench::Workbench(const Workspace& workspace, const Job& limits)
    : session(std::make_shared<Workspace>(workspace), limits) {
  QObject::connect(&session, &Session::runsRequested, &queue, [this](const RunRequest& request) {
    queue.enqueue(request, live.tried().count(*request.dataset));
  });
  QObject::connect(&session, &Session::datasetChanged, &session, [this] {
    if (!session.dataset()->synthetic) rememberDataset(session.dataset()->source);
  });
}

}  // namespace poolbench

#include "ui/results/run_feed.h"

#include <QEvent>

#include "core/workspace/workspace.h"

namespace poolbench {

RunFeed::RunFeed(Session& session, QWidget* view)
    : QObject(view), session_(session), view_(view), reading_(session.limits()) {
  view->installEventFilter(this);
  connect(&reading_, &Task::failed, this, &RunFeed::failed);
  connect(&session, &Session::runsChanged, this, [this] {
    stale_ = true;
    readIfStale();
  });
}

bool RunFeed::eventFilter(QObject*, QEvent* event) {
  if (event->type() == QEvent::Show) readIfStale();
  return false;
}

void RunFeed::readIfStale() {
  // A reading is never restarted: a busy queue would then keep the view empty.
  if (!stale_ || reading_.running() || !view_->isVisible()) return;
  stale_ = false;
  reading_.start(
      [workspace = session_.workspace(), retired = std::move(retired_)](const Job&) {
        return std::make_shared<const std::vector<RunRecord>>(workspace->openStore().runs());
      },
      [this](StoredRuns runs) {
        retired_ = std::exchange(runs_, std::move(runs));
        emit changed();
        readIfStale();
      });
}

}  // namespace poolbench

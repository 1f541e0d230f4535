#pragma once

#include <QWidget>
#include <memory>

#include "core/report/run_facts.h"
#include "ui/common/session.h"

namespace poolbench {

using StoredRuns = std::shared_ptr<const std::vector<RunRecord>>;

/// Some runs, and the records that they point into.
struct RunSelection {
  StoredRuns stored{};
  RunRefs runs{};
};

/// Reads the stored runs in the background whenever they change, but only while `view` shows.
class RunFeed : public QObject {
  Q_OBJECT

 public:
  RunFeed(Session& session, QWidget* view);

  /// Null until the first reading is done.
  const StoredRuns& runs() const { return runs_; }

 signals:
  void changed();
  void failed(const QString& message);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void readIfStale();

  Session& session_;
  QWidget* view_;
  Task reading_;
  bool stale_ = true;
  StoredRuns runs_;
  StoredRuns retired_;  ///< Freed by the next reading, since that too takes a while.
};

}  // namespace poolbench

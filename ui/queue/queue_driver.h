#pragma once

#include <QTimer>

#include "core/workspace/runner.h"
#include "ui/common/session.h"

namespace poolbench {

/// The workspace's runner, driven from the window without ever waiting for it.
class QueueDriver : public QObject {
  Q_OBJECT

 public:
  explicit QueueDriver(Session& session);

  /// `tried` is the number of settings that were scored on validation images before.
  void enqueue(const RunRequest& request, int tried);
  void resume(const std::vector<RunId>& ids);
  void cancel(const std::vector<RunId>& ids);
  void cancelAll();
  /// These runs come first, in this order.
  void reorder(const std::vector<RunId>& ids);
  /// Cancels and deletes them, as a step of undo.
  void remove(const std::vector<RunId>& ids);

  /// This window's queue in its order, and then every other run that is not done. They keep only
  /// the settings that tell them apart, and the few that a reader would ask for first.
  const std::vector<RunRecord>& unfinished() const { return unfinished_; }
  /// How many of those are in this window's queue.
  int waiting() const { return waiting_; }
  std::vector<RunId> interrupted() const;
  /// Its progress is that of the runs that are scored together now.
  const Task& worker() const { return worker_; }

 signals:
  void changed();
  /// A run of this queue is done, or was found to be done already.
  void finished(const poolbench::RunRecord& run);

 private:
  void command(const std::function<void(Runner&)>& action);
  void refresh();
  void work();
  void watchOtherProcesses();
  void announce(RunId id);

  Session& session_;
  std::shared_ptr<Runner> runner_;
  Task worker_;
  Task reader_;
  Task watcher_;
  Task announcer_;
  QTimer news_;
  std::vector<RunRecord> unfinished_;
  int waiting_ = 0;
  bool outdated_ = false;
  /// After the work itself failed, so that a full disk is not tried again without end.
  bool halted_ = false;
};

}  // namespace poolbench

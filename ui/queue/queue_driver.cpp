#include "ui/queue/queue_driver.h"

#include <QFileInfo>
#include <algorithm>
#include <condition_variable>
#include <map>

#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

/// A sweep may finish hundreds of runs a second; the views hear of them together.
constexpr int kNewsMilliseconds = 150;

struct QueueListing {
  std::vector<RunRecord> runs{};
  int waiting = 0;
};

void keepTellingSettings(std::vector<RunRecord>& runs) {
  std::vector<const SettingValues*> all;
  all.reserve(runs.size());
  for (const RunRecord& run : runs) all.push_back(&run.settings);
  QStringList keys = differingKeys(all);
  keys << "encoding.method"
       << "pooling.layout"
       << "normalization.method";
  for (RunRecord& run : runs) {
    std::erase_if(run.settings, [&](const auto& entry) { return !keys.contains(entry.first); });
  }
}

QueueListing listQueue(const Workspace& workspace, const Runner& runner) {
  if (!QFileInfo::exists(workspace.storePath())) return {};
  std::map<RunId, std::size_t> places;
  for (const RunId id : runner.queue()) places.emplace(id, places.size());
  QueueListing listing{workspace.openStore().unfinishedRuns()};
  std::ranges::stable_sort(listing.runs, {}, [&](const RunRecord& run) {
    return places.contains(run.id) ? places.at(run.id) : places.size();
  });
  listing.waiting = std::ranges::count_if(
      listing.runs, [&](const RunRecord& run) { return places.contains(run.id); });
  keepTellingSettings(listing.runs);
  return listing;
}

/// False as soon as the job is stopped.
bool sleepASecond(const Job& job) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, job.stop, std::chrono::seconds(1),
                                         [] { return false; });
  return !job.stop.stop_requested();
}

}  // namespace

QueueDriver::QueueDriver(Session& session)
    : session_(session),
      runner_(std::make_shared<Runner>(*session.workspace())),
      worker_(session.limits()),
      reader_(session.limits()),
      watcher_(session.limits()),
      announcer_(session.limits()) {
  news_.setSingleShot(true);
  news_.setInterval(kNewsMilliseconds);
  connect(&news_, &QTimer::timeout, &session, &Session::runsChanged);
  connect(&session, &Session::runsChanged, this, &QueueDriver::refresh);
  connect(&reader_, &Task::failed, &session, &Session::reportError);
  connect(&worker_, &Task::failed, this, [this](const QString& message) {
    halted_ = true;
    session_.reportError(message);
    cancelAll();
  });
  refresh();
  watchOtherProcesses();
}

void QueueDriver::enqueue(const RunRequest& request, int tried) {
  halted_ = false;
  const auto stored = std::make_shared<std::optional<RunRecord>>();
  session_.changeRuns(
      [runner = runner_, request, tried, stored](Workspace& workspace) {
        const std::vector<Experiment> experiments =
            prepareExperiments(request.dataset, request.settings, Job());
        const std::vector<RunId> ids = runner->enqueue(experiments, {.tried = tried});
        if (ids.size() == 1) *stored = workspace.openStore().run(ids.front());
      },
      [this, stored] {
        const std::optional<RunRecord>& run = *stored;
        if (run && run->status == RunStatus::Done) emit finished(*run);
      });
}

void QueueDriver::command(const std::function<void(Runner&)>& action) {
  session_.changeRuns([runner = runner_, action](Workspace&) { action(*runner); });
}

void QueueDriver::resume(const std::vector<RunId>& ids) {
  halted_ = false;
  command([ids](Runner& runner) { runner.resume(ids); });
}

void QueueDriver::cancel(const std::vector<RunId>& ids) {
  command([ids](Runner& runner) { runner.cancel(ids); });
}

void QueueDriver::cancelAll() {
  command([](Runner& runner) { runner.cancel(runner.queue()); });
}

void QueueDriver::reorder(const std::vector<RunId>& ids) {
  command([ids](Runner& runner) { runner.reorder(ids); });
}

void QueueDriver::remove(const std::vector<RunId>& ids) {
  session_.perform(
      tr("Remove unfinished runs"),
      [this, ids] {
        cancel(ids);
        session_.changeRuns([ids](Workspace& workspace) { workspace.openStore().remove(ids); });
      },
      [this, ids] {
        session_.changeRuns([ids](Workspace& workspace) { workspace.openStore().restore(ids); });
      });
}

std::vector<RunId> QueueDriver::interrupted() const {
  std::vector<RunId> ids;
  for (const RunRecord& run : unfinished_) {
    if (run.status == RunStatus::Interrupted) ids.push_back(run.id);
  }
  return ids;
}

// A reading under way is left to finish, or a stream of news would keep the list from ever showing.
void QueueDriver::refresh() {
  outdated_ = reader_.running();
  if (outdated_) return;
  reader_.start([workspace = *session_.workspace(),
                 runner = runner_](const Job&) { return listQueue(workspace, *runner); },
                [this](QueueListing listing) {
                  unfinished_ = std::move(listing.runs);
                  waiting_ = listing.waiting;
                  if (waiting_ > 0 && !worker_.running() && !halted_) work();
                  emit changed();
                  if (outdated_) refresh();
                });
}

void QueueDriver::work() {
  worker_.start(
      [this, runner = runner_](const Job& job, const Task::Post& post) {
        const auto tell = [&] {
          post([this] {
            if (!news_.isActive()) news_.start();
          });
        };
        runner->work(job, {.started = [&](const std::vector<RunId>&) { tell(); },
                           .finished =
                               [&](RunId id) {
                                 tell();
                                 post([this, id] { announce(id); });
                               },
                           .failed =
                               [&](RunId id, const QString& error) {
                                 tell();
                                 post([this, id, error] {
                                   session_.reportError(tr("Run %1 failed: %2").arg(id).arg(error));
                                 });
                               }});
      },
      [this] { emit session_.runsChanged(); });
}

void QueueDriver::announce(RunId id) {
  announcer_.start(
      [workspace = *session_.workspace(), id](const Job& job) {
        job.throwIfCancelled();
        return workspace.openStore().run(id);
      },
      [this](const RunRecord& run) { emit finished(run); });
}

void QueueDriver::watchOtherProcesses() {
  watcher_.start(
      [this, workspace = *session_.workspace()](const Job& job, const Task::Post& post) {
        std::optional<Store> store;
        std::optional<std::int64_t> revision;
        while (sleepASecond(job)) {
          if (!store && QFileInfo::exists(workspace.storePath())) store = workspace.openStore();
          if (!store) continue;
          const std::int64_t now = store->revision();
          if (std::exchange(revision, now) != now) post([this] { news_.start(); });
        }
      },
      [] {});
}

}  // namespace poolbench

#include "core/workspace/cluster_sweep.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <set>

#include "core/compute/atomic_file.h"
#include "core/dataset/files.h"
#include "core/settings/command_line.h"

namespace poolbench {
namespace {

const QString kJobsFolder = "/jobs/";
const QString kTaskFile = "/task.json";

void writeJobFile(const QString& path, const QByteArray& bytes) {
  QDir().mkpath(QFileInfo(path).path());
  writeAtomically(path, bytes);
}

/// Empty until the task has a store that can be read. One that was killed in the middle of a write
/// has none until it runs again, and repairs its own.
std::optional<Store> taskStore(const QString& taskFolder) {
  const QString path = Workspace(taskFolder).storePath();
  if (!QFileInfo::exists(path)) return std::nullopt;
  try {
    return Store(path, Store::Access::ReadOnly);
  } catch (const StoreError&) {
    return std::nullopt;
  }
}

std::set<Digest> finishedIdentities(const Store& store) {
  std::set<Digest> identities;
  for (const RunRecord& run : store.runs()) {
    if (run.status == RunStatus::Done) identities.insert(run.identity);
  }
  return identities;
}

QStringList taskErrors(const QString& taskFolder, const Store& merged) {
  const std::optional<Store> own = taskStore(taskFolder);
  if (!own) return {};
  QStringList lines;
  for (const RunRecord& run : own->unfinishedRuns()) {
    if (run.status != RunStatus::Failed) continue;
    const std::optional<RunId> id = merged.find(run.identity);
    if (id && merged.run(*id).status == RunStatus::Done) continue;
    lines << Text::tr("A run failed in %1: %2").arg(taskFolder, run.error);
  }
  lines.removeDuplicates();
  return lines;
}

QStringList taskFoldersOf(const Workspace& workspace) {
  const auto folders = [](const QString& parent) {
    return QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
  };
  QStringList paths;
  for (const QFileInfo& sweep : folders(workspace.folder() + kJobsFolder)) {
    for (const QFileInfo& task : folders(sweep.filePath())) paths << task.filePath();
  }
  return paths;
}

}  // namespace

ClusterSweep::ClusterSweep(Workspace workspace, std::span<const Experiment> experiments)
    : workspace_(std::move(workspace)), experiments_(experiments) {
  Hasher sweep;
  sweep.add(workspace_.folder());
  std::map<Digest, std::size_t> taskOfFeatures;
  for (std::size_t run = 0; run < experiments.size(); ++run) {
    const Settings& settings = experiments[run].settings;
    // The seed draws the vocabulary, so runs of different seeds have nothing to share.
    const Digest features = Hasher()
                                .add(settings.digestThrough(Step::Encoding))
                                .add(settings.text("protocol.seed"))
                                .digest();
    const std::size_t task =
        taskOfFeatures.try_emplace(features, taskOfFeatures.size() % kMaxClusterTasks)
            .first->second;
    if (task == tasks_.size()) tasks_.emplace_back();
    tasks_[task].push_back(static_cast<int>(run));
    sweep.add(experiments[run].identity);
  }
  jobName_ = "poolbench-" + sweep.digest().hex().left(12);
}

QString ClusterSweep::folder() const { return workspace_.folder() + kJobsFolder + jobName_; }

QString ClusterSweep::taskFolder(int task) const {
  return folder() + "/task-" + QString::number(task);
}

QString ClusterSweep::logPath(int task) const { return taskFolder(task) + ".log"; }

void ClusterSweep::collect() const {
  Store store = workspace_.openStore();
  for (int task = 0; task < std::ssize(tasks_); ++task) {
    const std::optional<Store> own = taskStore(taskFolder(task));
    if (!own) continue;
    // Asking for a run brings it back if it was deleted, which a merge alone does not.
    const std::set<Digest> finished = finishedIdentities(*own);
    for (const int run : tasks_[task]) {
      const Digest& identity = experiments_[run].identity;
      if (finished.contains(identity) && !store.find(identity))
        store.add(experiments_.subspan(run, 1));
    }
    store.merge(*own);
  }
}

std::vector<int> ClusterSweep::unfinishedTasks() const {
  const std::set<Digest> finished = finishedIdentities(workspace_.openStore());
  const auto done = [&](int run) { return finished.contains(experiments_[run].identity); };
  std::vector<int> unfinished;
  for (int task = 0; task < std::ssize(tasks_); ++task) {
    if (!std::ranges::all_of(tasks_[task], done)) unfinished.push_back(task);
  }
  return unfinished;
}

QStringList ClusterSweep::errorsOf(int task) const {
  return taskErrors(taskFolder(task), workspace_.openStore());
}

QString ClusterSweep::writeTasks(const std::vector<int>& tasks, const QString& program,
                                 const QStringList& programOptions) const {
  const std::set<Digest> finished = finishedIdentities(workspace_.openStore());
  for (const int task : tasks) {
    QJsonArray runs;
    for (const int run : tasks_[task]) {
      const Experiment& experiment = experiments_[run];
      if (finished.contains(experiment.identity)) continue;
      QJsonObject settings;
      for (const auto& [key, value] : experiment.settings.values()) settings[key] = value;
      runs << QJsonObject{{"identity", experiment.identity.hex()}, {"settings", settings}};
    }
    const QJsonObject description{{"dataset", experiments_.front().dataset->source},
                                  {"runs", runs}};
    writeJobFile(taskFolder(task) + kTaskFile, QJsonDocument(description).toJson());
  }

  QStringList words =
      QStringList{program, "task", "--workspace", workspace_.folder()} + programOptions;
  std::ranges::transform(words, words.begin(), shellQuoted);
  const QString own = shellQuoted(folder()) + R"("/task-$SLURM_ARRAY_TASK_ID")";
  words << R"(--threads "$SLURM_CPUS_ON_NODE")" << own << ">>" + own + ".log 2>&1";
  QString script = folder() + "/job.sh";
  writeJobFile(script, ("#!/bin/sh\nexec " + words.join(' ') + '\n').toUtf8());
  return script;
}

std::vector<Experiment> readClusterTask(const QString& folder, const Workspace& workspace,
                                        const Job& job) {
  QFile file(folder + kTaskFile);
  if (!file.open(QIODevice::ReadOnly)) {
    throw readError(file.fileName(), file.errorString());
  }
  const QJsonObject description = QJsonDocument::fromJson(file.readAll()).object();
  const QString source = description["dataset"].toString();
  if (source.isEmpty()) throw InputError(Text::tr("%1 describes no task.").arg(file.fileName()));

  const std::shared_ptr<const Dataset> dataset = workspace.open(source, job);
  std::vector<Experiment> experiments;
  for (const QJsonValue run : description["runs"].toArray()) {
    const QJsonObject values = run["settings"].toObject();
    Settings settings;
    for (const QString& key : values.keys()) settings.set(key, values[key].toString());
    experiments.push_back(prepareExperiment(dataset, settings));
    if (experiments.back().identity.hex() != run["identity"].toString()) {
      throw InputError(Text::tr("The dataset %1 or the program has changed since this task was "
                                "submitted. Submit the sweep again.")
                           .arg(source));
    }
  }
  return experiments;
}

MergeCounts collectClusterTasks(const Workspace& workspace) {
  Store store = workspace.openStore();
  MergeCounts total;
  for (const QString& folder : taskFoldersOf(workspace)) {
    if (const std::optional<Store> own = taskStore(folder)) total += store.merge(*own);
  }
  return total;
}

QStringList clusterErrors(const Workspace& workspace) {
  const Store store = workspace.openStore();
  QStringList lines;
  for (const QString& folder : taskFoldersOf(workspace)) lines += taskErrors(folder, store);
  return lines;
}

}  // namespace poolbench

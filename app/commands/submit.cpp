#include <QCoreApplication>
#include <QFileInfo>
#include <condition_variable>

#include "app/commands/commands.h"
#include "app/running.h"
#include "app/terminal/output.h"
#include "core/settings/setting_value.h"
#include "core/workspace/cluster_sweep.h"
#include "core/workspace/slurm.h"

namespace poolbench {
namespace {

QStringList sbatchOptionsOf(const Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  QStringList options;
  for (const QString name : {"--partition", "--time", "--account"}) {
    if (given.has(name)) options << name + '=' + given.text(name);
  }
  if (given.has("--threads"))
    options << QString("--cpus-per-task=%1").arg(invocation.job().threads);
  if (given.has("--memory"))
    options << QString("--mem=%1M").arg(invocation.job().memoryBytes >> 20);
  return options + given.list("--sbatch");
}

/// Slurm kills a task at its limit, so the planner gets less than that.
QStringList taskOptionsOf(const Invocation& invocation) {
  if (!invocation.arguments().has("--memory")) return {};
  return {"--memory", numberText(std::max(0.01, 0.75 * invocation.job().memoryBytes / kGibibyte))};
}

void waitForTasks(Invocation& invocation, const ClusterSweep& sweep) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::size_t announced = 0;
  while (const std::size_t left = activeTasks(sweep.jobName(), invocation.job()).size()) {
    if (std::exchange(announced, left) != left)
      invocation.note("Waiting for " + counted(left, "task") + '.');
    // Ask less often as time goes on: the scheduler serves everyone.
    const std::chrono::duration<double> pause(
        std::clamp(invocation.elapsedSeconds() / 10, 0.5, 60.0));
    std::condition_variable_any().wait_for(lock, invocation.job().stop, pause,
                                           [] { return false; });
    if (invocation.job().stop.stop_requested()) {
      invocation.note("The job goes on. To end it: scancel --name " + sweep.jobName());
      throw Cancelled();
    }
  }
}

void reportClusterRuns(Invocation& invocation, const ClusterSweep& sweep,
                       const std::vector<Experiment>& experiments,
                       const std::map<int, QString>& jobs) {
  const Store store = invocation.workspace().openStore();
  std::vector<RunId> ids;
  for (const Experiment& experiment : experiments) {
    if (const auto id = store.find(experiment.identity)) ids.push_back(*id);
  }
  reportRuns(invocation, {store.runs(ids)});
  QStringList lines;
  for (const int task : sweep.unfinishedTasks()) {
    const QString job = jobs.contains(task) ? jobs.at(task) : sweep.jobName();
    lines << QString("Job %1_%2 did not finish its runs: see %3")
                 .arg(job, QString::number(task), sweep.logPath(task));
    lines += sweep.errorsOf(task);
  }
  if (!lines.isEmpty())
    throw Error(lines.join('\n') + "\nThe same command submits only what is left.");
}

void submitSweep(Invocation& invocation) {
  const Sweep settings = invocation.sweep();
  requireSlurm();
  const std::vector<Experiment> experiments = invocation.experiments(settings);
  const ClusterSweep sweep(invocation.workspace(), experiments);
  // In this order, so that a task that ends in between is not taken for a failed one.
  std::map<int, QString> jobs = activeTasks(sweep.jobName(), invocation.job());
  sweep.collect();
  std::vector<int> tasks = sweep.unfinishedTasks();
  const bool finished = tasks.empty();
  std::erase_if(tasks, [&](int task) { return jobs.contains(task); });

  QString job = jobs.empty() ? QString() : jobs.begin()->second;
  QString news = QString("Nothing new to submit: %1 still in Slurm's queue.")
                     .arg(counted(jobs.size(), "task"));
  for (const int task : tasks) {
    if (!QFileInfo::exists(sweep.logPath(task))) continue;
    invocation.note(QString("Task %1 did not finish its runs last time: see %2")
                        .arg(QString::number(task), sweep.logPath(task)));
    for (const QString& error : sweep.errorsOf(task)) invocation.note(error);
  }
  if (!tasks.empty()) {
    const QString script =
        sweep.writeTasks(tasks, QCoreApplication::applicationFilePath(), taskOptionsOf(invocation));
    job = submitJobArray(sweep.jobName(), script, tasks, sbatchOptionsOf(invocation));
    for (const int task : tasks) jobs[task] = job;
    news = QString("Submitted job %1 with %2. Its logs are in %3")
               .arg(job, counted(tasks.size(), "task"), sweep.folder());
  }
  if (!finished && !invocation.arguments().has("--wait")) {
    QJsonArray submitted;
    for (const int task : tasks) submitted << task;
    return invocation.print(
        {{"job", job},
         {"name", sweep.jobName()},
         {"folder", sweep.folder()},
         {"submitted", submitted},
         {"tasks", static_cast<qint64>(sweep.tasks().size())}},
        news + "\nThe same command, or poolbench merge, collects the results.\n");
  }
  if (!finished) {
    invocation.note(news);
    waitForTasks(invocation, sweep);
    sweep.collect();
  }
  reportClusterRuns(invocation, sweep, experiments, jobs);
}

}  // namespace

Command submitCommand() {
  return {
      "submit", "Run a sweep as a Slurm job array",
      "Runs that share features share a task. The nodes must see this program, the dataset and the "
      "workspace. --threads and --memory are what each task asks Slurm for. The same command again "
      "merges what is finished, and submits only the tasks that are neither done nor queued.",
      withSettingOptions(
          {datasetOption()},
          {{"--wait", "", "Wait for the tasks, merge their runs and print them"},
           {"--partition", "NAME", "Passed on to sbatch"},
           {"--time", "LIMIT", "Passed on to sbatch, for each task"},
           {"--account", "NAME", "Passed on to sbatch"},
           {"--sbatch", "OPTION", "Any other option, as in --sbatch=--qos=long", Option::Many}}),
      submitSweep};
}

}  // namespace poolbench

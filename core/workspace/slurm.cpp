#include "core/workspace/slurm.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

QString askSlurm(const QString& program, const QStringList& arguments, const QString& jobName,
                 const Job& job) {
  QProcess process;
  // A user's defaults for squeue could hide tasks that are still there.
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const QString& name : environment.keys()) {
    if (name.startsWith("SQUEUE_")) environment.remove(name);
  }
  process.setProcessEnvironment(environment);
  process.start(program, arguments);
  while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning) {
    if (!job.stop.stop_requested()) continue;
    process.kill();
    process.waitForFinished();
  }
  job.throwIfCancelled();
  const bool started = process.error() != QProcess::FailedToStart;
  if (!started || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
    const QString cause =
        started ? process.readAllStandardError().trimmed() : process.errorString();
    throw Error(Text::tr("%1 failed for the job %2: %3").arg(program, jobName, cause));
  }
  return process.readAllStandardOutput();
}

/// The `%N` of `--array=%N`. Refuses the options that a sweep's own would override.
QString arrayLimitOf(const QStringList& sbatchOptions) {
  static const QRegularExpression limiting("^--array=(%[0-9]+)$");
  static const QRegularExpression reserved("^(--(array|job-name|chdir|output)(=|$)|-[aJDo])");
  QString limit;
  for (const QString& option : sbatchOptions) {
    if (const QRegularExpressionMatch match = limiting.match(option); match.hasMatch()) {
      limit = match.captured(1);
    } else if (reserved.match(option).hasMatch()) {
      throw InputError(Text::tr("%1 cannot be passed to sbatch: a sweep sets its own array, job "
                                "name, folder and logs. --sbatch=--array=%N runs at most N tasks "
                                "at once.")
                           .arg(option));
    }
  }
  return limit;
}

}  // namespace

void requireSlurm() {
  for (const char* program : {"sbatch", "squeue"}) {
    if (QStandardPaths::findExecutable(program).isEmpty()) {
      throw Error(Text::tr("Slurm is not available here: there is no %1 on the PATH. The same "
                           "sweep runs on this machine with poolbench run.")
                      .arg(program));
    }
  }
}

QString submitJobArray(const QString& name, const QString& script, const std::vector<int>& tasks,
                       const QStringList& sbatchOptions) {
  QStringList indices;
  for (const int task : tasks) indices << QString::number(task);
  const QString folder = QFileInfo(script).absolutePath();
  // Slurm reads a log's whole path as a pattern, even if it is given relative to the folder.
  // A backslash turns the pattern off and is dropped, so then only the script writes to its log.
  const QString logs =
      folder.contains('\\') ? "/dev/null" : QString(folder).replace('%', "%%") + "/task-%a.log";
  // Last, so that they win: the tasks are found again by these.
  const QStringList own{"--parsable",
                        "--job-name=" + name,
                        "--array=" + indices.join(',') + arrayLimitOf(sbatchOptions),
                        "--chdir=" + folder,
                        "--output=" + logs,
                        "--open-mode=append",
                        script};
  return askSlurm("sbatch", sbatchOptions + own, name, {}).trimmed().section(';', 0, 0);
}

std::map<int, QString> activeTasks(const QString& name, const Job& job) {
  const QString listing = askSlurm(
      "squeue", {"--noheader", "--all", "--array", "--name=" + name, "--format=%K %F"}, name, job);
  std::map<int, QString> tasks;
  for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
    tasks[line.section(' ', 0, 0).toInt()] = line.section(' ', 1, 1);
  }
  return tasks;
}

}  // namespace poolbench

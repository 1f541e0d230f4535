#include <QFileInfo>

#include "app/commands/commands.h"
#include "app/terminal/output.h"
#include "core/workspace/cluster_sweep.h"

namespace poolbench {
namespace {

void mergeWorkspaces(Invocation& invocation) {
  std::vector<Store> others;
  for (const QString& path : invocation.arguments().list("WORKSPACE")) {
    others.emplace_back(QFileInfo(path).isDir() ? Workspace(path).storePath() : path,
                        Store::Access::ReadOnly);
  }
  MergeCounts total = others.empty() ? collectClusterTasks(invocation.workspace()) : MergeCounts();
  for (const Store& other : others) {
    invocation.job().throwIfCancelled();
    total += invocation.workspace().openStore().merge(other);
  }
  invocation.print({{"added", total.added}, {"present", total.present}},
                   QString("Added %1. Here already: %2.\n")
                       .arg(counted(total.added, "run"), QString::number(total.present)));
  const QStringList errors = others.empty() ? clusterErrors(invocation.workspace()) : QStringList();
  if (!errors.isEmpty())
    throw Error(errors.join('\n') +
                "\nSubmit the sweep again, or delete the folder of a task that you have given up.");
}

}  // namespace

Command mergeCommand() {
  return {
      "merge",
      "Copy the finished runs of other workspaces, or of submitted jobs",
      "Merging twice adds nothing twice. The other workspaces are only read.",
      {{"WORKSPACE", "PATH",
        "A workspace's folder, or its runs.sqlite. Default: this workspace's jobs", Option::Many}},
      mergeWorkspaces};
}

}  // namespace poolbench

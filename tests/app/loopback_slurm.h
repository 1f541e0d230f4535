#pragma once

#include <vector>

#include "tests/app/program.h"

namespace poolbench::testing {

/// A one-node Slurm in a temporary folder, which listens on loopback and lives as long as this
/// object. The program's Slurm commands reach it and no other cluster.
class LoopbackSlurm {
 public:
  explicit LoopbackSlurm(Program& program);
  ~LoopbackSlurm();

  /// Why it could not start; empty if it runs.
  const QString& obstacle() const { return obstacle_; }

 private:
  QString start();
  void startDaemon(const QString& name, const QStringList& arguments);

  Program& program_;
  QTemporaryDir folder_;
  std::vector<std::unique_ptr<QProcess>> daemons_;
  QString obstacle_;
};

}  // namespace poolbench::testing

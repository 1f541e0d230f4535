#pragma once

#include <QString>

#include "core/compute/job.h"

namespace poolbench {

struct WindowOptions {
  QString dataset{};    ///< Opened at once, if given.
  bool sample = false;  ///< Opens the built-in sample instead.
  QString workspace{};  ///< The folder; empty for the default one.
  int threads = availableThreads();
  std::size_t memoryBytes = defaultMemoryBytes();
};

/// Makes the QApplication, so no other application object may exist. Returns the exit status.
int runWindow(int& argc, char** argv, const WindowOptions& options);

}  // namespace poolbench

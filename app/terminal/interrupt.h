#pragma once

#include <stop_token>

namespace poolbench {

/// From now on, Ctrl-C and SIGTERM request this stop. A second one ends the process at once.
std::stop_token stopOnInterrupt();

/// The shell's status for the signal that arrived: 130 or 143.
int interruptStatus();

}  // namespace poolbench

#pragma once

#include <optional>

#include "app/command.h"

namespace poolbench {

struct ParsedCommand {
  const Command* command = nullptr;
  Arguments arguments{};
};

/// Empty if it has printed the help or the version instead. Throws InputError for bad usage.
std::optional<ParsedCommand> parseCommandLine(int argc, char** argv);

}  // namespace poolbench

#include "app/command.h"

#include <cmath>

#include "app/commands/commands.h"
#include "core/compute/errors.h"
#include "core/settings/setting_value.h"

namespace poolbench {

QStringList Arguments::list(const QString& name) const {
  return has(name) ? values_.at(name) : QStringList();
}

double Arguments::number(const QString& name, double least, double most) const {
  bool read = false;
  const double value = text(name).toDouble(&read);
  if (read && value >= least && value <= most) return value;
  throw InputError(QString("%1 takes a number from %2 to %3, not \"%4\".")
                       .arg(name, numberText(least), numberText(most), text(name)));
}

int Arguments::integer(const QString& name, int least, int most) const {
  const double value = number(name, least, most);
  if (value == std::floor(value)) return static_cast<int>(value);
  throw InputError(QString("%1 takes a whole number, not \"%2\".").arg(name, text(name)));
}

const std::vector<Option>& commonOptions() {
  static const std::vector<Option> options{
      {"--workspace", "DIR",
       "The folder of the stored runs and the cache. Default: $POOLBENCH_WORKSPACE, else "
       "~/.local/share/poolbench"},
      {"--threads", "N", "Threads to use. Default: every core"},
      {"--memory", "GIB", "Memory to stay within. Default: half of what the machine allows"},
      {"--json", "", "Print the result as JSON"},
  };
  return options;
}

const Command& windowCommand() {
  static const Command command{
      "poolbench",
      "Workbench for bag-of-features image classification",
      "With no subcommand it opens the window or, without a display, prints the table of a small "
      "experiment. Results go to stdout and progress to stderr. Exit status: 0 done, 1 failed, 2 "
      "bad usage or input.",
      {{"DATASET", "PATH", "A dataset to open"},
       {"--sample", "", "Open the built-in synthetic sample"}},
      runWithoutDisplay};
  return command;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      runCommand(),       runsCommand(),   resumeCommand(),  compareCommand(),  curvesCommand(),
      reproduceCommand(), checkCommand(),  binsCommand(),    previewCommand(),  optionsCommand(),
      wordsCommand(),     trainCommand(),  predictCommand(), addClassCommand(), encodeCommand(),
      kernelCommand(),    submitCommand(), taskCommand(),    mergeCommand(),    cacheCommand(),
      generateCommand()};
  return all;
}

}  // namespace poolbench

#include <malloc.h>

#include <QApplication>
#include <QLoggingCategory>
#include <clocale>

#include "app/invocation.h"
#include "app/parser.h"
#include "app/terminal/interrupt.h"
#include "app/terminal/output.h"
#include "ui/window/application.h"

namespace poolbench {
namespace {

bool hasDisplay() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

int runProgram(int argc, char** argv) {
  const std::optional<ParsedCommand> parsed = parseCommandLine(argc, argv);
  if (!parsed) return 0;
  const auto& [command, arguments] = *parsed;
  // Qt must not take any of the arguments for its own.
  int programOnly = 1;

  if (command == &windowCommand() && hasDisplay() && !arguments.has("--json")) {
    const Job job = jobOf(arguments);
    return runWindow(programOnly, argv,
                     {arguments.text("DATASET"), arguments.has("--sample"),
                      arguments.text("--workspace"), job.threads, job.memoryBytes});
  }

  std::unique_ptr<QCoreApplication> application;
  if (command->draws != nullptr && command->draws(arguments)) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    // Qt looks for a display even so, and complains where there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    application = std::make_unique<QApplication>(programOnly, argv);
    QLoggingCategory::setFilterRules({});
  } else {
    application = std::make_unique<QCoreApplication>(programOnly, argv);
  }
  // Qt has just adopted the user's locale, decimal comma and all.
  std::setlocale(LC_NUMERIC, "C");
  QLocale::setDefault(QLocale::c());

  Invocation invocation(arguments);
  command->run(invocation);
  invocation.workspace().cache().trimIfGrown();
  return 0;
}

int failWith(int status, const QString& message) {
  printNote("poolbench: " + message);
  return status;
}

}  // namespace
}  // namespace poolbench

int main(int argc, char** argv) {
  // Every image takes and frees some megabytes. Handing those back to the system each time would
  // spend a fifth of a run on page faults.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
  try {
    return poolbench::runProgram(argc, argv);
  } catch (const poolbench::InputError& error) {
    return poolbench::failWith(2, error.message());
  } catch (const poolbench::Cancelled&) {
    return poolbench::failWith(poolbench::interruptStatus(),
                               "Stopped. Finished work is kept, and the same command carries on.");
  } catch (const std::bad_alloc&) {
    return poolbench::failWith(1, "Out of memory. Try a lower --memory.");
  } catch (const std::exception& error) {
    return poolbench::failWith(1, error.what());
  }
}

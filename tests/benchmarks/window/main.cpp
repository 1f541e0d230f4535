#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <cstdio>

#include "core/compute/errors.h"
#include "core/settings/presets.h"
#include "tests/benchmarks/window/measures.h"
#include "tests/benchmarks/window/stopwatch.h"

namespace poolbench::benchmark {
namespace {

/// In new processes, so that loading the libraries counts.
void measureStart() {
  std::vector<double> starts;
  for (int attempt = 0; attempt < 5; ++attempt) {
    QProcess child;
    starts.push_back(millisecondsOf([&] {
      child.start(QCoreApplication::applicationFilePath(), {"--first-frame"});
      if (!child.waitForReadyRead()) throw Error("The window did not open.");
    }));
    child.waitForFinished();
  }
  report("Window up, from a new process", starts, 1000);
}

void run() {
  QCommandLineParser parser;
  parser.setApplicationDescription("Measures how promptly the window responds.");
  parser.addHelpOption();
  parser.addPositionalArgument("DATASET", "The dataset to train on and to show.");
  parser.addOptions({{"preset", "The settings to train with.", "NAME", "ifv"},
                     {"only", "One of start, training, cancel, runs and grid.", "PART"},
                     {"first-frame", "Opens the window, says so and ends."}});
  parser.process(QCoreApplication::arguments());

  const QTemporaryDir scratch;
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
  if (parser.isSet("first-frame")) {
    OpenWindow shown(scratch.filePath("start"));
    shown.window.repaint();
    std::puts("up");
    std::fflush(stdout);
    return;
  }
  if (parser.positionalArguments().size() != 1) parser.showHelp(2);
  const QString dataset = parser.positionalArguments().front();
  const Settings& settings = preset(parser.value("preset")).settings;
  const auto wanted = [&](const char* part) {
    return !parser.isSet("only") || parser.value("only") == part;
  };

  std::puts(
      "| Measure | Samples | Median, ms | Worst, ms | Target, ms | |\n|---|---|---|---|---|---|");
  if (wanted("start")) measureStart();
  if (wanted("training")) measureTraining(scratch.filePath("training"), dataset, settings);
  if (wanted("cancel")) measureCancel(scratch.filePath("cancel"), dataset, settings);
  if (wanted("runs")) measureRunTable(scratch.filePath("runs"));
  if (wanted("grid")) measureGrid(scratch.filePath("grid"), dataset);
  Task::waitForAll();
}

}  // namespace
}  // namespace poolbench::benchmark

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  int status = 0;
  try {
    poolbench::benchmark::run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  poolbench::Task::waitForAll();
  return status;
}

// Compares two pooling layouts on a folder of class folders, or else on the built-in sample.
#include <QCoreApplication>
#include <QTemporaryDir>
#include <cstdio>

#include "core/dataset/synthetic.h"
#include "core/experiment/evaluation.h"

int main(int argc, char** argv) try {
  using namespace poolbench;
  const QCoreApplication application(argc, argv);
  const QTemporaryDir scratch;
  const QString folder = QCoreApplication::arguments().value(1, scratch.filePath("sample"));
  if (argc < 2) writeSyntheticDataset(folder);

  const Cache cache(scratch.filePath("cache"));
  const Job job;
  const auto dataset = std::make_shared<const Dataset>(openDataset(folder, cache, job));
  for (const char* layout : {"1x1", "1x1+3x3@2x2"}) {
    Settings settings;
    settings.set("pooling.layout", layout).set("protocol.splits", "1");
    const Experiment experiment = prepareExperiment(dataset, settings);
    const RunResult result = evaluate(experiment, Scoring::Test, cache, job);
    std::printf("%s: %.1f%%\n", layout, result.splits.front().accuracy);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

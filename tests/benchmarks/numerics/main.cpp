#include <QCoreApplication>
#include <QJsonDocument>
#include <cstdio>

#include "core/settings/presets.h"
#include "tests/benchmarks/numerics/measures.h"

// With no arguments, the machine's peak. With DATASET PRESET CACHE, the full-precision accuracy.
int main(int argc, char** argv) try {
  using namespace poolbench;
  const QCoreApplication application(argc, argv);
  const QStringList arguments = QCoreApplication::arguments();
  QJsonObject result;
  if (arguments.size() == 4) {
    const Cache cache(arguments[3]);
    const auto dataset = std::make_shared<Dataset>(openDataset(arguments[1], cache, {}));
    result["mean"] =
        fullPrecisionAccuracy(prepareExperiment(dataset, preset(arguments[2]).settings), cache);
  } else {
    result = measurePeak();
  }
  std::puts(QJsonDocument(result).toJson());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

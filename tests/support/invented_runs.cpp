#include "tests/support/invented_runs.h"

#include <array>

#include "core/learning/metrics.h"

namespace poolbench::testing {

std::shared_ptr<Dataset> labelledDataset(const QStringList& classes, int perClass) {
  auto dataset = std::make_shared<Dataset>();
  dataset->name = "photos";
  dataset->source = dataset->root = "/photos";
  dataset->classes = classes;
  dataset->fingerprint = Hasher().add(classes.join('/')).add(perClass).digest();
  for (int sample = 0; sample < classes.size() * perClass; ++sample) {
    dataset->samples.push_back({QString("%1.png").arg(sample), {sample / perClass}});
  }
  return dataset;
}

RunId storeInventedRun(Store& store, const std::shared_ptr<const Dataset>& dataset,
                       const InventedRun& run) {
  const int classes = static_cast<int>(dataset->classes.size());
  Experiment experiment{dataset, Settings(run.settings), {}, {}, {}};
  experiment.settings.set("protocol.splits", QString::number(run.splits));
  experiment.splitsDigest = Hasher().add(dataset->fingerprint).add(run.splits).digest();
  experiment.identity = Hasher()
                            .add(experiment.splitsDigest)
                            .add(experiment.settings.digestThrough(Step::Protocol))
                            .digest();
  RunResult result{.dimensions = 1024, .seconds = {0, 1, 2, 0, 0}};
  for (int index = 0; index < run.splits; ++index) {
    Split split;
    SplitResult scored;
    for (int sample = 0; sample < std::ssize(dataset->samples); ++sample) {
      const bool tested = sample % 2 == index % 2;
      (tested ? split.test : split.train).push_back(sample);
      if (!tested) continue;
      const int label = dataset->samples[sample].labels.front();
      const int predicted = (label + (run.mistaken(index, sample) ? 1 : 0)) % classes;
      for (int other = 0; other < classes; ++other) {
        scored.scores.push_back(other == predicted ? 1.0F : -1.0F);
      }
    }
    scored.images = split.test;
    scored.accuracy = meanClassScore(*dataset, scored.images, scored.scores);
    experiment.splits.push_back(split);
    result.splits.push_back(scored);
  }
  const RunId id = store.add(std::array{experiment}, {run.name}).front();
  store.finish(id, result);
  return id;
}

RunRecord inventedRecord(RunId id, const SettingValues& settings, double mean) {
  return {.id = id,
          .status = RunStatus::Done,
          .datasetName = "photos",
          .settings = Settings(settings).values(),
          .seconds = {0, 0, static_cast<double>(id), 0, 0},
          .dimensions = 1000 * id,
          .mean = mean,
          .deviation = 0.5,
          .splitScores = {mean, mean}};
}

}  // namespace poolbench::testing

#include "app/commands/commands.h"
#include "app/running.h"
#include "app/saved_models.h"
#include "core/dataset/splits.h"

namespace poolbench {
namespace {

void trainAndSave(Invocation& invocation) {
  const Settings settings = invocation.settings();
  const QString out = modelOutputPath(invocation);
  const std::shared_ptr<const Dataset> dataset = invocation.dataset();
  const bool whole = !invocation.arguments().has("--split");
  const Experiment experiment = whole
                                    ? prepareExperiment(dataset, settings, {wholeDataset(*dataset)})
                                    : prepareExperiment(dataset, settings);
  const int split = invocation.split(experiment);
  Experiment training = experiment;
  training.splits = {experiment.splits[split]};
  training.splits[0].test.clear();
  announceLongWork(invocation, {&training, 1}, "1 model");
  saveAndReportModel(
      invocation, trainModel(experiment, split, invocation.workspace().cache(), invocation.job()),
      out);
}

}  // namespace

Command trainCommand() {
  return {"train", "Learn a model from a dataset, and save it",
          "It learns from every image. With --split, the model is the one that run scores on that "
          "split.",
          withSettingOptions(
              {datasetOption(),
               {"--out", "FILE", "The model file to write", Option::Required},
               {"--split", "N", "Learn from this split's training images alone, counting from 1"}}),
          trainAndSave};
}

}  // namespace poolbench

#include "app/commands/commands.h"
#include "app/saved_models.h"

namespace poolbench {
namespace {

void trainAndSave(Invocation& invocation) {
  const Settings settings = invocation.settings();
  const QString out = invocation.outputPath();
  const std::shared_ptr<const Dataset> dataset = invocation.dataset();
  const Cache& cache = invocation.workspace().cache();
  if (!invocation.arguments().has("--split")) {
    return saveAndReportModel(invocation, trainModel(dataset, settings, cache, invocation.job()),
                              out);
  }
  const Experiment experiment = prepareExperiment(dataset, settings);
  saveAndReportModel(invocation,
                     trainModel(experiment, invocation.split(experiment), cache, invocation.job()),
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

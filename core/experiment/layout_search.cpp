#include "core/experiment/layout_search.h"

#include "core/experiment/training/bin_search.h"
#include "core/experiment/training/search.h"
#include "core/experiment/training/space_work.h"

namespace poolbench {

std::vector<LayoutStep> suggestLayout(const Experiment& experiment, int budget, const Cache& cache,
                                      const Job& job,
                                      const std::function<void(const LayoutStep&)>& found) {
  Settings settings = experiment.settings;
  if (!settings.is("pooling.search", "bins")) settings.set("pooling.candidates", "auto");
  settings.set("pooling.search", "bins").set("pooling.budget", QString::number(budget));
  const Experiment searching = prepareExperiment(experiment.dataset, settings, experiment.splits);
  const Split& split = searching.splits[0];
  const std::vector<Split> folds = requireValidationFolds(*searching.dataset, split);

  StageClock clock;
  const FeatureSpace space = spaceOf(searching, split);
  SpaceWork work(space, split, {cache, clock}, job.part(0, 0.9));
  const std::vector<Layout> layouts =
      growLayouts(work.source(), searching.settings, {&split, 1}, work.jobOfDemand(0)).front();
  std::vector<LayoutStep> steps;
  for (const Layout& layout : layouts) {
    const Design design(searching.settings, layout, space.channels.size(),
                        space.dataset->partNames.size());
    Learner learner(work.source(), design, job.silent());
    const SplitResult result =
        crossValidate(learner, *space.dataset, folds, candidateCosts(searching.settings).front(),
                      job.part(Stage::Classify, 0.9, 1).step(steps.size(), layouts.size()));
    const int bins = design.bins.size();
    steps.push_back(
        {design.layout, bins, bins * work.source().featurizer().binLength(), result.accuracy});
    if (found) found(steps.back());
  }
  return steps;
}

}  // namespace poolbench

#include "core/experiment/inspection.h"

#include "core/compute/errors.h"
#include "core/experiment/features/pooled_set.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/features/vocabularies.h"
#include "core/experiment/options.h"

namespace poolbench {

std::vector<int> descriptorCounts(const Settings& settings, const Dataset& dataset,
                                  const Sample& sample, std::span<const Bin> bins) {
  std::vector<PatchGrid> grids;
  try {
    grids = Describer(dataset, settings).grids(sample, channelsOf(settings, dataset, {}).front());
  } catch (const InputError&) {
    // An image without its feature map has no descriptors; running it names the file.
  }
  const PartPositions parts = partPositions(settings, dataset, sample);
  std::vector<int> counts;
  for (const Bin& bin : bins) counts.push_back(memberCount(membersOf(grids, bin.shape, parts)));
  return counts;
}

std::vector<BinNorms> binNorms(const Experiment& experiment, int sample, const Cache& cache,
                               const Job& job) {
  const Dataset& dataset = *experiment.dataset;
  const Settings& settings = experiment.settings;
  const FeatureSpace space = spaceOf(experiment, experiment.splits[0]);
  const Describer describer(dataset, settings);
  const Featurizer featurizer(
      describer, space.channels,
      fitVocabularies(space, describer, cache, job.part(Stage::Vocabulary, 0, 1)));
  const Design design(settings, layoutOf(settings), space.channels.size(),
                      dataset.partNames.size());
  const PooledSet pooled(featurizer, {sample}, design, job.silent());
  std::vector<BinNorms> all;
  for (const ChannelId channel : space.channels)
    all.push_back({channelTitle(settings, channel), {}, {}});
  for (const BinRequest& request : design.requests) {
    all[request.channel].before.push_back(
        pooled.norms(request, design.normalization.p, job).front());
  }
  for (BinNorms& norms : all) {
    norms.after = design.normalization.factors(
        design.bins, norms.before, partPositions(settings, dataset, dataset.samples[sample]));
    for (std::size_t bin = 0; bin < norms.after.size(); ++bin)
      norms.after[bin] *= norms.before[bin];
  }
  return all;
}

}  // namespace poolbench

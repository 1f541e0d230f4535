#include "core/experiment/experiment.h"

#include <algorithm>
#include <numeric>

#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/compute/version.h"
#include "core/dataset/splits.h"
#include "core/experiment/features/map_files.h"
#include "core/experiment/resolution.h"
#include "core/experiment/training/search.h"

namespace poolbench {
namespace {

std::optional<int> countUnless(const Settings& settings, const QString& key, const char* word) {
  return settings.is(key, word) ? std::nullopt : std::optional(settings.integer(key));
}

Protocol protocolOf(const Settings& settings, const Dataset& dataset) {
  Protocol protocol{countUnless(settings, "protocol.train", "auto"),
                    countUnless(settings, "protocol.images", "all"),
                    settings.flag("protocol.official"), settings.integer("protocol.splits"),
                    static_cast<std::uint64_t>(settings.integer("protocol.seed"))};
  if (settings.is("protocol.official", "auto")) protocol.official = hasOwnSplit(dataset);
  return protocol;
}

Digest digestOfSplits(const Dataset& dataset, const std::vector<Split>& splits) {
  Hasher hasher;
  hasher.add(dataset.fingerprint);
  for (const Split& split : splits) {
    for (const std::vector<int>* images :
         {&split.train, &split.validation, &split.test, &split.pinned}) {
      hasher.add(Digest::of({reinterpret_cast<const char*>(images->data()),
                             static_cast<qsizetype>(images->size() * sizeof(int))}));
    }
  }
  return hasher.digest();
}

/// Feature maps count by their content, not by where they are.
Digest identityOf(const Experiment& experiment) {
  Settings settings = experiment.settings;
  const std::vector<Sample>& samples = experiment.dataset->samples;
  std::vector<Digest> maps(settings.is("descriptors.maps", "none") ? 0 : samples.size());
  const MapFiles files(settings, *experiment.dataset);
  parallelFor(Job(), maps.size(),
              [&](std::size_t sample) { maps[sample] = files.digestOf(samples[sample]); });
  settings.set("descriptors.maps", "none");
  return Hasher()
      .add(kNumericsVersion)
      .add(experiment.splitsDigest)
      .add(settings.digestThrough(Step::Protocol))
      .add(maps)
      .digest();
}

Experiment prepareResolving(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                            std::vector<Split> splits) {
  Experiment experiment{std::move(dataset), settings, std::move(splits), {}, {}};
  resolveSettings(experiment);
  requireDistinctMaps(experiment.settings, {experiment.dataset.get()});
  experiment.splitsDigest = digestOfSplits(*experiment.dataset, experiment.splits);
  experiment.identity = identityOf(experiment);
  return experiment;
}

Experiment prepareOnDrawn(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                          const Protocol& protocol, std::vector<Split> splits) {
  Settings resolved = settings;
  resolved.set("protocol.official", protocol.official ? "true" : "false");
  resolved.set("protocol.splits", QString::number(splits.size()));
  const std::optional<int> train = trainingImagesPerClass(*dataset, protocol);
  resolved.set("protocol.train", train ? QString::number(*train) : "auto");
  return prepareResolving(std::move(dataset), resolved, std::move(splits));
}

/// Else the figures of SIFT would pass for those of the maps.
void requireMapsUsed(std::span<const Settings> runs, std::span<const Experiment> experiments) {
  const auto namesMaps = [](const Settings& settings) {
    return !settings.is("descriptors.maps", "none");
  };
  const auto given = std::ranges::find_if(runs, namesMaps);
  if (given == runs.end() || std::ranges::any_of(experiments, namesMaps, &Experiment::settings))
    return;
  throw InputError(Text::tr("descriptors.maps names a folder, but descriptors.channels=%1 does not "
                            "use it. Set descriptors.channels to maps or sift+maps, or "
                            "descriptors.maps to none.")
                       .arg(given->text("descriptors.channels")));
}

}  // namespace

Experiment prepareExperiment(std::shared_ptr<const Dataset> dataset, const Settings& settings) {
  const Protocol protocol = protocolOf(settings, *dataset);
  std::vector<Split> splits = makeSplits(*dataset, protocol);
  Experiment experiment = prepareOnDrawn(std::move(dataset), settings, protocol, std::move(splits));
  requireMapsUsed({&settings, 1}, {&experiment, 1});
  return experiment;
}

std::vector<Experiment> prepareExperiments(const std::shared_ptr<const Dataset>& dataset,
                                           std::span<const Settings> runs, const Job& job) {
  std::map<Protocol, std::vector<Split>> drawn;
  std::vector<Experiment> experiments;
  experiments.reserve(runs.size());
  for (const Settings& settings : runs) {
    job.throwIfCancelled();
    const Protocol protocol = protocolOf(settings, *dataset);
    const auto [splits, isNew] = drawn.try_emplace(protocol);
    if (isNew) splits->second = makeSplits(*dataset, protocol);
    experiments.push_back(prepareOnDrawn(dataset, settings, protocol, splits->second));
  }
  requireMapsUsed(runs, experiments);
  return experiments;
}

Experiment prepareExperiment(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                             std::vector<Split> splits) {
  Experiment experiment = prepareResolving(std::move(dataset), settings, std::move(splits));
  requireMapsUsed({&settings, 1}, {&experiment, 1});
  return experiment;
}

std::int64_t vectorLength(const Experiment& experiment) {
  const Settings& settings = experiment.settings;
  const FeatureSpace space = spaceOf(experiment, experiment.splits[0]);
  std::int64_t bins = 0;
  for (const Design& design : candidateDesigns(settings, space))
    bins = std::max<std::int64_t>(bins, design.bins.size());
  if (settings.is("pooling.search", "bins"))
    bins = std::min<std::int64_t>(bins, settings.integer("pooling.budget"));
  const std::vector<std::int64_t> lengths = expectedCodeLengths(space);
  return bins * std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0});
}

}  // namespace poolbench

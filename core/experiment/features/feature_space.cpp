#include "core/experiment/features/feature_space.h"

#include <algorithm>

#include "core/dataset/splits.h"
#include "core/experiment/features/describer.h"
#include "core/experiment/features/stage_options.h"

namespace poolbench {
namespace {

bool selectsWords(const Settings& settings) { return !settings.is("vocabulary.selection", "none"); }

bool fitsToPinned(const Settings& settings, const Split& split) {
  return settings.is("vocabulary.scope", "shared") && !selectsWords(settings) &&
         !split.pinned.empty();
}

}  // namespace

RowIndex::RowIndex(const FeatureSpace& space) : rowOfSample_(space.dataset->samples.size(), -1) {
  for (int row = 0; row < std::ssize(space.images); ++row) rowOfSample_[space.images[row]] = row;
}

std::vector<int> RowIndex::rowsOf(const std::vector<int>& samples) const {
  std::vector<int> rows;
  rows.reserve(samples.size());
  for (const int sample : samples) rows.push_back(rowOf(sample));
  return rows;
}

bool sharesSpace(const Experiment& experiment) {
  const std::vector<Split>& splits = experiment.splits;
  return splits.size() > 1 && fitsToPinned(experiment.settings, splits[0]) &&
         std::ranges::all_of(splits,
                             [&](const Split& split) { return split.pinned == splits[0].pinned; });
}

std::vector<int> sampledImages(const Experiment& experiment, const Split& split) {
  if (fitsToPinned(experiment.settings, split)) return split.pinned;
  const Dataset& dataset = *experiment.dataset;
  const int classes = dataset.classes.size();
  const int perClass = std::max(classes > 100 ? 3 : 10, 150 / classes);
  return drawPerClass(dataset, split.train, perClass, experiment.settings.integer("protocol.seed"));
}

FeatureSpace spaceOf(const Experiment& experiment, const Split& split) {
  FeatureSpace space{experiment.dataset, experiment.settings};
  space.sampled = sampledImages(experiment, split);
  space.channels = channelsOf(space.settings, *space.dataset, space.sampled);
  if (selectsWords(space.settings)) space.labelled = split.train;

  enum class Use { None, Scored, Trained };
  std::vector<Use> uses(space.dataset->samples.size());
  const bool shared = sharesSpace(experiment);
  for (const Split& member : shared ? std::span(experiment.splits) : std::span(&split, 1)) {
    // A shared kernel covers all pairs, so that it still serves when more splits are drawn.
    for (const int image : member.validation) uses[image] = shared ? Use::Trained : Use::Scored;
    for (const int image : member.test) uses[image] = shared ? Use::Trained : Use::Scored;
    for (const int image : member.train) uses[image] = Use::Trained;
  }
  for (const Use use : {Use::Trained, Use::Scored}) {
    for (int image = 0; image < std::ssize(uses); ++image) {
      if (uses[image] == use) space.images.push_back(image);
    }
    if (use == Use::Trained) space.columns = space.images.size();
  }
  return space;
}

std::vector<std::int64_t> expectedCodeLengths(const FeatureSpace& space) {
  const Settings& settings = space.settings;
  const Describer describer(*space.dataset, settings);
  const Encoding method = encodingOptionsOf(settings).method;
  const bool keepsItsOwnSize = selectsWords(settings) && settings.is("vocabulary.rule", "literal");
  const std::int64_t words = settings.integer("vocabulary.size") * (keepsItsOwnSize ? 2 : 1);
  std::vector<std::int64_t> lengths;
  for (const ChannelId channel : space.channels) {
    const int reduced = reducedLength(settings, describer.length(space.sampled.front(), channel));
    const int part = method == Encoding::Fisher ? 2 * reduced
                     : method == Encoding::Vlad ? reduced
                                                : 1;
    lengths.push_back(method == Encoding::None ? reduced : words * part);
  }
  return lengths;
}

}  // namespace poolbench

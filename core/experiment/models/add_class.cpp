#include <QFileInfo>
#include <numeric>

#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/dataset/files.h"
#include "core/dataset/listing.h"
#include "core/dataset/splits.h"
#include "core/experiment/evaluation.h"
#include "core/experiment/features/descriptor_sample.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/features/word_presence.h"
#include "core/experiment/models/model_data.h"
#include "core/vocabulary/kmeans.h"

namespace poolbench {
namespace {

void requireTrainingImages(const Dataset& dataset, const Job& job) {
  std::vector<char> intact(dataset.samples.size());
  parallelFor(job, intact.size(), [&](std::size_t at) {
    try {
      const Sample& sample = dataset.samples[at];
      intact[at] = static_cast<char>(Digest::of(readWholeFile(dataset.pathOf(sample), INT32_MAX)) ==
                                     sample.content);
    } catch (const InputError&) {
      intact[at] = 0;
    }
  });
  const auto first = std::ranges::find(intact, 0);
  if (first == intact.end()) return;
  throw InputError(Text::tr("Adding a class reads the model's training images again, but %1 of %2 "
                            "are gone or changed, such as %3.")
                       .arg(QString::number(std::ranges::count(intact, 0)),
                            QString::number(intact.size()),
                            dataset.pathOf(dataset.samples[first - intact.begin()])));
}

InputError alreadyLearnt(const Dataset& dataset, const Sample& twin, const QString& path) {
  return InputError(Text::tr("The model has learnt the picture of %1 as \"%2\", from %3. Take it "
                             "out of the new class's images.")
                        .arg(path, dataset.classes.value(twin.labels.at(0)), dataset.pathOf(twin)));
}

/// Where images have several labels, one that was learnt before gains the new label.
Dataset withClass(Dataset dataset, const QString& name, const Dataset& images) {
  if (name.trimmed().isEmpty()) throw InputError(Text::tr("The new class needs a name."));
  for (const QString& known : std::as_const(dataset.classes)) {
    if (labelKey(known.simplified()) == labelKey(name.simplified()))
      throw InputError(Text::tr("The model already has the class \"%1\".").arg(known));
  }
  if (images.samples.empty())
    throw InputError(Text::tr("There are no readable images of the class \"%1\".").arg(name));
  const int label = static_cast<int>(dataset.classes.size());
  std::multimap<Digest, std::size_t> learnt;
  for (std::size_t at = 0; at < dataset.samples.size(); ++at)
    learnt.emplace(dataset.samples[at].picture, at);
  for (Sample sample : images.samples) {
    sample.path = QFileInfo(images.pathOf(sample)).absoluteFilePath();
    sample.labels = {label};
    bool known = false;
    for (auto [entry, end] = learnt.equal_range(sample.picture); entry != end; ++entry) {
      Sample& twin = dataset.samples[entry->second];
      // Another box of the same picture is another sample.
      if (twin.box && sample.box && twin.box != sample.box) continue;
      if (!dataset.multiLabel) throw alreadyLearnt(dataset, twin, sample.path);
      if (std::ranges::count(twin.labels, label) == 0) twin.labels.push_back(label);
      known = true;
    }
    if (!known) dataset.samples.push_back(std::move(sample));
  }
  dataset.classes << name;
  if (dataset.whiteLevel == 0) dataset.whiteLevel = images.whiteLevel;
  return dataset;
}

/// Clusters the new class's descriptors into candidates, and appends its best by chi-square.
void appendWords(Vocabulary& vocabulary, DescriptorSample described, const FeatureSpace& space,
                 const Describer& describer, ChannelId channel, const Job& job) {
  constexpr int kCandidatesPerWord = 4;
  const SelectionOptions options = selectionOptionsOf(space.settings);
  const Matrix sample = reduceSample(std::move(described), vocabulary.reduction, job.silent());
  const int candidates =
      std::min<Eigen::Index>(kCandidatesPerWord * options.classWords, sample.rows());
  if (candidates == 0) return;
  const int old = vocabulary.words.rows();
  vocabulary.words.conservativeResize(old + candidates, Eigen::NoChange);
  vocabulary.words.bottomRows(candidates) =
      refineWords(sample, vocabulary.range,
                  drawWords(sample, candidates, space.settings.integer("protocol.seed")),
                  options.iterations, job.part(0, 0.1));
  Presence presence =
      measurePresence(describer, channel, vocabulary, space.images, job.part(0.1, 1));
  presence.containing = presence.containing.rightCols(candidates).eval();
  std::vector<int> kept(old);
  std::iota(kept.begin(), kept.end(), 0);
  for (const int word :
       bestWordsOfClass(presence, space.dataset->classes.size() - 1, options.classWords))
    kept.push_back(old + word);
  vocabulary.words = vocabulary.words(kept, Eigen::all).eval();
}

}  // namespace

Estimate estimateAddClass(const Model& model, const QString& name, const Dataset& images,
                          const Cache& cache, const Job& job) {
  const auto grown = std::make_shared<Dataset>(withClass(model.data().trainedOn, name, images));
  // No words are selected again. Fitting a plain vocabulary stands in for choosing the new ones.
  Settings settings = model.settings();
  settings.set("vocabulary.selection", "none");
  const Experiment training{grown, settings, {wholeDataset(*grown)}, {}, {}};
  return estimate({&training, 1}, cache, job);
}

Model addClass(const Model& model, const QString& name, const Dataset& images, const Cache& cache,
               const Job& job) {
  const ModelData& old = model.data();
  FeatureSpace space{std::make_shared<Dataset>(withClass(old.trainedOn, name, images)),
                     old.settings, old.channels};
  requireTrainingImages(old.trainedOn, job.part(Stage::Reading, 0, 0.02));
  requireDistinctMaps(old.settings, {space.dataset.get()});
  const Split split = wholeDataset(*space.dataset);
  space.images = split.train;
  space.columns = split.train.size();
  const int seed = old.settings.integer("protocol.seed");
  std::vector<int> newcomers = split.train;
  std::erase_if(newcomers, [&](int image) {
    return std::ranges::count(space.dataset->samples[image].labels, model.classes().size()) == 0;
  });
  space.sampled = drawPerClass(*space.dataset, newcomers, 10, seed);

  std::vector<Vocabulary> vocabularies = old.vocabularies;
  const Encoding method = encodingOptionsOf(old.settings).method;
  // A mixture's components and a dictionary's atoms are fitted to each other, so none can be
  // appended.
  if (method == Encoding::Fisher || method == Encoding::Sparse || method == Encoding::None) {
    return trainInSpace(space, split, vocabularies, nullptr, cache, job.part(0.02, 1));
  }
  const auto memo = std::make_shared<DescriptorMemo>(job.memoryBytes / 4);
  const Describer describer(*space.dataset, space.settings, memo);
  const int count =
      std::max<int>(1000, old.settings.integer("vocabulary.samples") / model.classes().size());
  std::vector<DescriptorSample> samples =
      sampleDescriptors(describer, space.channels, space.sampled, count, job.silent());
  for (std::size_t at = 0; at < samples.size(); ++at) {
    appendWords(vocabularies[at], std::move(samples[at]), space, describer, space.channels[at],
                job.part(Stage::Vocabulary, 0.02, 0.6).step(at, samples.size()));
  }
  return trainInSpace(space, split, vocabularies, memo, cache, job.part(0.6, 1));
}

}  // namespace poolbench

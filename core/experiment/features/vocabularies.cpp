#include "core/experiment/features/vocabularies.h"

#include "core/cache/archive.h"
#include "core/compute/errors.h"
#include "core/experiment/features/descriptor_sample.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/features/word_presence.h"
#include "core/vocabulary/kmeans.h"

namespace poolbench {
namespace {

CacheKey vocabularyKey(const FeatureSpace& space, const Describer& describer, ChannelId channel) {
  // Channels are fitted one by one, and these methods all take the words of k-means as they are.
  Settings settings = space.settings;
  settings.set("descriptors.channels", channelName(channel)).set("descriptors.maps", "none");
  for (const char* method : {"soft", "llc", "vlad"}) {
    if (settings.is("encoding.method", method)) settings.set("encoding.method", "hard");
  }
  Hasher hasher;
  hasher.add(describer.settingsKey(channel)).add(settings.digestThrough(Step::Vocabulary));
  hasher.add(settings.text("protocol.seed")).add(space.sampled.size());
  for (const int image : space.sampled) hasher.add(describer.imageKey(image, channel));
  for (const int image : space.labelled)
    hasher.add(describer.imageKey(image, channel)).add(space.dataset->samples[image].labels);
  return {"vocabularies", hasher.digest()};
}

/// Flat patches are many and all alike, so rounding them would be a bias and not noise.
void putFlatPatchOnGrid(Vocabulary& vocabulary) {
  const Matrix zero = Matrix::Zero(1, vocabulary.inputLength());
  Matrix storage;
  const RowVector flat = Reducer(vocabulary.reduction).apply(zero, Matrix::Zero(1, 2), storage);
  const Eigen::ArrayXXf step = ByteRows::step(vocabulary.range);
  vocabulary.range.centre =
      flat.array() - step * ((flat - vocabulary.range.centre).array() / step).rint();
}

/// k-means, and then word selection if the space has labelled images.
void fitWords(Vocabulary& vocabulary, const Matrix& sample, const FeatureSpace& space,
              const Describer& describer, ChannelId channel, const Job& job) {
  const SelectionOptions options = selectionOptionsOf(space.settings);
  const bool selects = !space.labelled.empty();
  const int words = options.size * (selects ? 2 : 1);
  if (sample.rows() < words && channel.kind == Channel::Maps) {
    throw InputError(Text::tr("The training images' feature maps have %1 cells, too few for %2 "
                              "words. Set encoding.method=none to pool them as they are, or lower "
                              "vocabulary.size.")
                         .arg(sample.rows())
                         .arg(words));
  }
  if (sample.rows() < words) {
    throw InputError(Text::tr("The training images give %1 descriptors, too few for %2 words. "
                              "Lower vocabulary.size or "
                              "descriptors.stride, or raise image.side.")
                         .arg(sample.rows())
                         .arg(words));
  }
  const double share = selects ? 1.0 / (2 * options.passes + 1) : 1;
  Matrix fitted = refineWords(sample, vocabulary.range,
                              drawWords(sample, words, space.settings.integer("protocol.seed")),
                              options.iterations, job.part(0, share));
  if (selects) {
    const auto measure = [&](const Matrix& current, const Job& part) {
      vocabulary.words = current;
      return measurePresence(describer, channel, vocabulary, space.labelled, part);
    };
    vocabulary.passes =
        relearnWords(fitted, sample, vocabulary.range, measure, options, job.part(share, 1));
  }
  vocabulary.words = std::move(fitted);
}

Vocabulary fitVocabulary(DescriptorSample described, const FeatureSpace& space,
                         const Describer& describer, ChannelId channel, const Job& job) {
  const Settings& settings = space.settings;
  if (described.values.rows() == 0) {
    throw InputError(Text::tr(
        "No patch fits in the training images. Lower descriptors.window, or raise image.side."));
  }
  Vocabulary vocabulary{{.appendsPosition = settings.flag("descriptors.xy")}};
  if (!settings.is("descriptors.pca", "none")) {
    vocabulary.reduction.pca =
        fitPca(described.values, settings.integer("descriptors.pca"), job.part(0, 0.05));
  }
  const Matrix sample =
      reduceSample(std::move(described), vocabulary.reduction, job.part(0.05, 0.1));
  vocabulary.range = Range::of(sample);
  if (channel.kind == Channel::Sift) putFlatPatchOnGrid(vocabulary);
  const EncodingOptions encoding = encodingOptionsOf(settings);
  if (encoding.method == Encoding::None) return vocabulary;

  const bool refined = encoding.method == Encoding::Fisher || encoding.method == Encoding::Sparse;
  fitWords(vocabulary, sample, space, describer, channel, job.part(0.1, refined ? 0.35 : 1));
  if (encoding.method == Encoding::Fisher) {
    Mixture mixture = fitMixture(sample, vocabulary.range, vocabulary.words,
                                 settings.integer("vocabulary.em_iterations"), job.part(0.35, 1));
    vocabulary.words = std::move(mixture.means);
    vocabulary.variances = std::move(mixture.variances);
    vocabulary.priors = std::move(mixture.priors);
  } else if (encoding.method == Encoding::Sparse) {
    vocabulary.words = learnAtoms(sample, vocabulary.words, encoding.lambda,
                                  settings.integer("vocabulary.iterations"), job.part(0.35, 1));
  } else {
    const Eigen::Index step = sample.rows() / 8192 + 1;
    const Eigen::Map<const Matrix, 0, Eigen::OuterStride<>> thinned(
        sample.data(), sample.rows() / step, sample.cols(),
        Eigen::OuterStride<>(step * sample.cols()));
    vocabulary.distortion = distortion(thinned, vocabulary.words, vocabulary.range, job.silent());
  }
  return vocabulary;
}

}  // namespace

std::optional<std::vector<Vocabulary>> cachedVocabularies(const FeatureSpace& space,
                                                          const Cache& cache) {
  const Describer describer(*space.dataset, space.settings);
  std::vector<Vocabulary> vocabularies;
  for (const ChannelId channel : space.channels) {
    std::optional cached =
        fromBytes<Vocabulary>(cache.read(vocabularyKey(space, describer, channel)));
    if (!cached) return std::nullopt;
    vocabularies.push_back(std::move(*cached));
  }
  return vocabularies;
}

std::vector<Vocabulary> fitVocabularies(const FeatureSpace& space, const Describer& describer,
                                        const Cache& cache, const Job& job) {
  std::vector<Vocabulary> vocabularies;
  std::vector<ChannelId> missing;
  std::vector<std::size_t> places;
  for (const ChannelId channel : space.channels) {
    std::optional cached =
        fromBytes<Vocabulary>(cache.read(vocabularyKey(space, describer, channel)));
    if (!cached) {
      missing.push_back(channel);
      places.push_back(vocabularies.size());
    }
    vocabularies.push_back(std::move(cached).value_or(Vocabulary()));
  }
  if (missing.empty()) return vocabularies;
  std::vector<DescriptorSample> samples =
      sampleDescriptors(describer, missing, space.sampled,
                        space.settings.integer("vocabulary.samples"), job.part(0, 0.1));
  for (std::size_t at = 0; at < missing.size(); ++at) {
    Vocabulary& vocabulary = vocabularies[places[at]];
    vocabulary = fitVocabulary(std::move(samples[at]), space, describer, missing[at],
                               job.part(0.1, 1).step(at, missing.size()));
    cache.write(vocabularyKey(space, describer, missing[at]), toBytes(vocabulary));
  }
  return vocabularies;
}

}  // namespace poolbench

#include "core/experiment/vocabulary_report.h"

#include <map>

#include "core/compute/errors.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/features/vocabularies.h"
#include "core/experiment/features/word_presence.h"

namespace poolbench {
namespace {

ChannelId channelAt(const FeatureSpace& space, int index) {
  if (index < std::ssize(space.channels)) return space.channels.at(index);
  throw InputError(Text::tr("There is no channel %1: these settings have %2.")
                       .arg(index + 1)
                       .arg(space.channels.size()));
}

/// One channel's vocabulary in one split.
struct WordSource {
  FeatureSpace space;
  Describer describer;
  ChannelId channel;
  Vocabulary vocabulary;

  WordSource(const Experiment& experiment, int split, int index, const Cache& cache, const Job& job)
      : space(spaceOf(experiment, experiment.splits.at(split))),
        describer(*space.dataset, space.settings),
        channel(channelAt(space, index)),
        vocabulary(fitVocabularies(space, describer, cache, job).at(index)) {
    if (vocabulary.words.size() == 0)
      throw InputError(Text::tr("encoding.method=none has no vocabulary."));
  }
};

/// For each word, its nearest patches so far.
class NearestPatches {
 public:
  explicit NearestPatches(const Matrix& words) : words_(words), kept_(words.rows()) {}

  void add(const Assignment& image) {
    constexpr std::size_t kPatches = 16;
    std::map<int, std::pair<float, int>> bestOfWord;
    for (int patch = 0; patch < image.nearest.rows(); ++patch) {
      const int word = image.nearest(patch, 0);
      const std::pair candidate{(image.reduced.row(patch) - words_.row(word)).squaredNorm(), patch};
      auto& best = bestOfWord.try_emplace(word, candidate).first->second;
      best = std::min(best, candidate);
    }
    const std::lock_guard lock(mutex_);
    for (const auto& [word, best] : bestOfWord) {
      kept_[word][{best.first, image.sample}] = patchRect(image.grids, best.second);
      if (kept_[word].size() > kPatches) kept_[word].erase(std::prev(kept_[word].end()));
    }
  }

  std::vector<Patch> of(int word) const {
    std::vector<Patch> patches;
    for (const auto& [distanceAndSample, rect] : kept_[word])
      patches.push_back({distanceAndSample.second, rect});
    return patches;
  }

 private:
  const Matrix& words_;
  std::mutex mutex_;
  std::vector<std::map<std::pair<float, int>, QRectF>> kept_;
};

}  // namespace

VocabularyReport reportVocabulary(const Experiment& experiment, int split, int channel,
                                  const Cache& cache, const Job& job) {
  const WordSource source(experiment, split, channel, cache, job.part(Stage::Vocabulary, 0, 0.5));
  NearestPatches nearest(source.vocabulary.words);
  const Presence presence = measurePresence(
      source.describer, source.channel, source.vocabulary, experiment.splits[split].train,
      job.part(Stage::Features, 0.5, 1), [&](const Assignment& image) { nearest.add(image); });
  VocabularyReport report{{}, {}, source.vocabulary.passes};
  for (const ChannelId each : source.space.channels)
    report.channels << channelTitle(experiment.settings, each);
  for (int word = 0; word < presence.containing.cols(); ++word) {
    report.words.push_back({informationGain(presence, word),
                            {},
                            presence.containing.col(word).sum(),
                            nearest.of(word)});
  }
  for (int label = 0; label < presence.containing.rows(); ++label) {
    const std::vector<double> values = chiSquares(presence, label);
    for (std::size_t word = 0; word < values.size(); ++word)
      report.words[word].chiSquare.push_back(values[word]);
  }
  return report;
}

std::vector<Patch> wordOccurrences(const Experiment& experiment, int split, int channel, int word,
                                   int sample, const Cache& cache, const Job& job) {
  const WordSource source(experiment, split, channel, cache, job);
  std::vector<Patch> patches;
  measurePresence(source.describer, source.channel, source.vocabulary, {sample}, job.silent(),
                  [&](const Assignment& image) {
                    for (int patch = 0; patch < image.nearest.rows(); ++patch) {
                      if (image.nearest(patch, 0) == word)
                        patches.push_back({sample, patchRect(image.grids, patch)});
                    }
                  });
  return patches;
}

}  // namespace poolbench

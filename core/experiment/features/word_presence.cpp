#include "core/experiment/features/word_presence.h"

#include "core/compute/parallel.h"
#include "core/vocabulary/codebook.h"

namespace poolbench {

Presence measurePresence(const Describer& describer, ChannelId channel,
                         const Vocabulary& vocabulary, const std::vector<int>& images,
                         const Job& job, const std::function<void(const Assignment&)>& visit) {
  const Reducer reducer(vocabulary.reduction);
  const Codebook codebook(vocabulary.words, vocabulary.range);
  const int enough = describer.settings().integer("vocabulary.presence");
  Presence presence(describer.dataset().classes.size(), vocabulary.words.rows());
  std::mutex mutex;
  parallelFor(job, images.size(), [&](std::size_t index) {
    std::optional<Picture> picture;
    const auto descriptors = describer.describe(images[index], channel, picture);
    describer.requireLength(*descriptors, vocabulary.inputLength(), images[index]);
    Matrix storage;
    const MatrixView reduced = reducer.apply(*descriptors, storage);
    const Rows<int> nearest = codebook.nearest(reduced, 1);
    if (visit) visit({images[index], descriptors->grids, reduced, nearest});
    std::vector<int> counts(vocabulary.words.rows());
    std::vector<bool> contains(counts.size());
    for (const int word : nearest.col(0)) contains[word] = ++counts[word] >= enough;
    const std::lock_guard lock(mutex);
    presence.add(describer.dataset().samples[images[index]].labels, contains);
  });
  return presence;
}

}  // namespace poolbench

#pragma once

#include "core/encoding/vocabulary.h"
#include "core/experiment/features/describer.h"
#include "core/experiment/features/feature_space.h"

namespace poolbench {

/// One for each of the space's channels, if the cache has them all.
std::optional<std::vector<Vocabulary>> cachedVocabularies(const FeatureSpace& space,
                                                          const Cache& cache);

/// Fits and caches those that the cache lacks. Throws InputError if there are fewer descriptors
/// than words.
std::vector<Vocabulary> fitVocabularies(const FeatureSpace& space, const Describer& describer,
                                        const Cache& cache, const Job& job);

}  // namespace poolbench

#pragma once

#include "core/experiment/features/design.h"
#include "core/experiment/features/feature_space.h"
#include "core/experiment/features/featurizer.h"
#include "core/experiment/model.h"

namespace poolbench {

struct ModelData {
  Settings settings;  ///< With the layout that was chosen, and no search of layouts.
  /// Its classes and its training images, which only adding a class reads again.
  Dataset trainedOn;
  std::vector<ChannelId> channels;
  std::vector<Vocabulary> vocabularies;
  /// For each class: a weight a dimension under the linear kernel, else one a support vector.
  Matrix weights;
  Matrix supportVectors;
  RowVector biases;
  bool converged = true;

  Design design() const;
  /// Throws InputError if it pools around parts, and the images have none.
  void requireParts(const Dataset& images) const;
  Featurizer featurizerFor(const Dataset& images) const;
};

/// Trains on `split.train`, all of which are columns of the space.
Model trainInSpace(const FeatureSpace& space, const Split& split,
                   const std::vector<Vocabulary>& vocabularies,
                   const std::shared_ptr<DescriptorMemo>& memo, const Cache& cache, const Job& job);

}  // namespace poolbench

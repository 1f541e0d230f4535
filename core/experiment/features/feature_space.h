#pragma once

#include "core/descriptors/descriptors.h"
#include "core/experiment/experiment.h"

namespace poolbench {

/// The images that one set of vocabularies is fitted to, and those that it then encodes.
struct FeatureSpace {
  std::shared_ptr<const Dataset> dataset;
  Settings settings;
  std::vector<ChannelId> channels{};
  std::vector<int> sampled{};   ///< They give the descriptors that the vocabularies are fitted to.
  std::vector<int> labelled{};  ///< Word selection reads their labels.
  /// The rows of its kernels. The first `columns` are those that some split trains on.
  std::vector<int> images{};
  int columns = 0;
};

/// Finds samples among a space's rows.
class RowIndex {
 public:
  explicit RowIndex(const FeatureSpace& space);

  int rowOf(int sample) const { return rowOfSample_[sample]; }
  std::vector<int> rowsOf(const std::vector<int>& samples) const;

 private:
  std::vector<int> rowOfSample_;
};

/// Whether all of an experiment's splits share one space.
bool sharesSpace(const Experiment& experiment);

/// The training images from which the vocabularies of this split take their descriptors.
std::vector<int> sampledImages(const Experiment& experiment, const Split& split);

/// `split` is one of the experiment's, or a fold of one.
FeatureSpace spaceOf(const Experiment& experiment, const Split& split);

/// The length of one bin's vector in each channel; an upper bound under the literal selection rule.
std::vector<std::int64_t> expectedCodeLengths(const FeatureSpace& space);

}  // namespace poolbench

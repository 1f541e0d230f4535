#pragma once

#include "core/encoding/reducer.h"
#include "core/experiment/features/describer.h"

namespace poolbench {

struct DescriptorSample {
  Matrix values;
  Matrix positions;
};

/// For each channel, at most `count` descriptors of these images, each image giving its share.
std::vector<DescriptorSample> sampleDescriptors(const Describer& describer,
                                                const std::vector<ChannelId>& channels,
                                                const std::vector<int>& images, int count,
                                                const Job& job);

Matrix reduceSample(DescriptorSample sample, const Reduction& reduction, const Job& job);

}  // namespace poolbench

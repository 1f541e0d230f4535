#pragma once

#include "core/dataset/dataset.h"
#include "core/encoding/encoder.h"
#include "core/pooling/pooling.h"
#include "core/settings/settings.h"
#include "core/vocabulary/word_selection.h"

// Resolved settings as the numeric stages take them.
namespace poolbench {

/// Colour is judged by `images` alone, which are training images.
std::vector<ChannelId> channelsOf(const Settings& settings, const Dataset& dataset,
                                  const std::vector<int>& images);

/// The channel's word in `descriptors.channels`.
QString channelName(ChannelId channel);

/// With its windows, if they are only some of them.
QString channelTitle(const Settings& settings, ChannelId channel);

int groupCount(const Settings& settings);
DescriptorOptions descriptorOptionsOf(const Settings& settings, int group);
EncodingOptions encodingOptionsOf(const Settings& settings);
SelectionOptions selectionOptionsOf(const Settings& settings);
PoolingOptions poolingOptionsOf(const Settings& settings);

/// The length of a descriptor that was `length` long, after PCA and with its position.
int reducedLength(const Settings& settings, int length);

}  // namespace poolbench

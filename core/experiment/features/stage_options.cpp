#include "core/experiment/features/stage_options.h"

#include <algorithm>

#include "core/experiment/options.h"
#include "core/settings/choice.h"

namespace poolbench {
namespace {

/// Large windows may not fit in narrow or small pictures.
bool givesEnoughPatches(const Settings& settings, const Dataset& dataset,
                        const std::vector<int>& images, int group) {
  const DescriptorOptions options = descriptorOptionsOf(settings, group);
  int missing = 2 * settings.integer("vocabulary.size");
  return std::ranges::any_of(images, [&](int image) {
    const Sample& sample = dataset.samples[image];
    missing -=
        patchCount(options.grids(pictureSize(sample.size, readOptions(settings, dataset, sample))));
    return missing <= 0;
  });
}

}  // namespace

int groupCount(const Settings& settings) {
  return std::min<int>(settings.integer("descriptors.groups"),
                       settings.parts("descriptors.window").size());
}

std::vector<ChannelId> channelsOf(const Settings& settings, const Dataset& dataset,
                                  const std::vector<int>& images) {
  const bool colour =
      std::ranges::any_of(images, [&](int image) { return dataset.samples[image].colour; });
  QStringList names = settings.parts("descriptors.channels");
  if (settings.is("descriptors.channels", "auto")) {
    names = !settings.is("descriptors.maps", "none") ? QStringList{"maps"}
            : colour                                 ? QStringList{"sift", "lcs"}
                                                     : QStringList{"sift"};
  }
  std::vector<ChannelId> channels;
  for (const Channel kind :
       {Channel::Sift, colour ? Channel::Lcs : Channel::GreyLcs, Channel::Maps}) {
    if (!names.contains(channelName({kind}))) continue;
    const int groups = kind == Channel::Maps ? 1 : groupCount(settings);
    for (int group = 0; group < groups; ++group) {
      if (group == 0 || images.empty() || givesEnoughPatches(settings, dataset, images, group))
        channels.push_back({kind, group});
    }
  }
  return channels;
}

QString channelName(ChannelId channel) {
  return channel.kind == Channel::Sift ? "sift" : channel.kind == Channel::Maps ? "maps" : "lcs";
}

QString channelTitle(const Settings& settings, ChannelId channel) {
  if (channel.kind == Channel::Maps || groupCount(settings) == 1) return channelName(channel);
  QStringList windows;
  for (const int window : descriptorOptionsOf(settings, channel.group).windows)
    windows << QString::number(window);
  return channelName(channel) + ' ' + windows.join('+');
}

DescriptorOptions descriptorOptionsOf(const Settings& settings, int group) {
  DescriptorOptions options{{},
                            settings.integer("descriptors.stride"),
                            {settings.flag("descriptors.root"),
                             static_cast<float>(settings.number("descriptors.contrast"))}};
  options.views = settings.integer("descriptors.views");
  const QStringList windows = settings.parts("descriptors.window");
  for (int at = 0; at < windows.size(); ++at) {
    if (at * groupCount(settings) / windows.size() == group)
      options.windows.push_back(windows[at].toInt());
  }
  return options;
}

EncodingOptions encodingOptionsOf(const Settings& settings) {
  return {choiceOf<Encoding>(settings, "encoding.method"), settings.integer("encoding.neighbours"),
          static_cast<float>(settings.number("encoding.softness")),
          static_cast<float>(settings.number("encoding.lambda"))};
}

SelectionOptions selectionOptionsOf(const Settings& settings) {
  return {settings.integer("vocabulary.size"),        settings.integer("vocabulary.passes"),
          settings.is("vocabulary.rule", "literal"),  settings.number("vocabulary.gain"),
          settings.integer("vocabulary.class_words"), settings.integer("vocabulary.iterations")};
}

PoolingOptions poolingOptionsOf(const Settings& settings) {
  PoolingOptions options{choiceOf<PoolingOptions::Operator>(settings, "pooling.operator")};
  // Only what the operator reads, so that equal work has equal options.
  if (options.op == PoolingOptions::Operator::Lp) options.p = settings.number("pooling.p");
  if (options.op == PoolingOptions::Operator::GeneralizedMax)
    options.ridge = settings.number("pooling.ridge");
  options.power = settings.number("pooling.power");
  options.perWord = settings.flag("pooling.per_word");
  return options;
}

int reducedLength(const Settings& settings, int length) {
  if (!settings.is("descriptors.pca", "none"))
    length = std::min(length, settings.integer("descriptors.pca"));
  return length + (settings.flag("descriptors.xy") ? 2 : 0);
}

}  // namespace poolbench

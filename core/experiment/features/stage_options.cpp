#include "core/experiment/features/stage_options.h"

#include <algorithm>

#include "core/settings/choice.h"

namespace poolbench {

std::vector<Channel> channelsOf(const Settings& settings, const Dataset& dataset,
                                const std::vector<int>& images) {
  const bool colour =
      std::ranges::any_of(images, [&](int image) { return dataset.samples[image].colour; });
  QStringList names = settings.parts("descriptors.channels");
  if (settings.is("descriptors.channels", "auto")) {
    names = !settings.is("descriptors.maps", "none") ? QStringList{"maps"}
            : colour                                 ? QStringList{"sift", "lcs"}
                                                     : QStringList{"sift"};
  }
  std::vector<Channel> channels;
  for (const Channel channel :
       {Channel::Sift, colour ? Channel::Lcs : Channel::GreyLcs, Channel::Maps}) {
    if (names.contains(channelName(channel))) channels.push_back(channel);
  }
  return channels;
}

QString channelName(Channel channel) {
  return channel == Channel::Sift ? "sift" : channel == Channel::Maps ? "maps" : "lcs";
}

DescriptorOptions descriptorOptionsOf(const Settings& settings) {
  DescriptorOptions options{{},
                            settings.integer("descriptors.stride"),
                            {settings.flag("descriptors.root"),
                             static_cast<float>(settings.number("descriptors.contrast"))}};
  options.views = settings.integer("descriptors.views");
  for (const QString& window : settings.parts("descriptors.window"))
    options.windows.push_back(window.toInt());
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

#include "core/experiment/features/describer.h"

#include "core/compute/errors.h"
#include "core/compute/version.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/options.h"

namespace poolbench {

std::shared_ptr<const Descriptors> DescriptorMemo::get(
    const Digest& key, const std::function<Descriptors()>& compute) {
  std::unique_lock lock(mutex_);
  if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
  lock.unlock();
  auto descriptors = std::make_shared<const Descriptors>(compute());
  const std::size_t bytes = descriptors->values.size() * sizeof(float);
  lock.lock();
  if (bytes <= bytesLeft_ && kept_.emplace(key, descriptors).second) bytesLeft_ -= bytes;
  return descriptors;
}

Describer::Describer(const Dataset& dataset, Settings settings,
                     std::shared_ptr<DescriptorMemo> memo)
    : dataset_(&dataset),
      settings_(std::move(settings)),

      crops_(cropsToBoxes(settings_, dataset)),
      maps_(settings_, dataset),
      memo_(std::move(memo)) {
  for (int group = 0; group < groupCount(settings_); ++group)
    options_.push_back(descriptorOptionsOf(settings_, group));
}

Digest Describer::settingsKey(ChannelId channel) const {
  Hasher hasher;
  hasher.add(kNumericsVersion).add(static_cast<int>(channel.kind));
  if (channel.kind == Channel::Maps) return hasher.add(settings_.text("descriptors.axes")).digest();
  const DescriptorOptions& options = options_[channel.group];
  hasher.add(settings_.digestThrough(Step::Image))
      .add(options.windows)
      .add(options.stride)
      .add(options.views);
  if (channel.kind == Channel::Sift) hasher.add(options.sift.root).add(options.sift.contrast);
  return hasher.digest();
}

Digest Describer::withFraming(const Sample& sample, const Digest& content) const {
  const QRectF crop = crops_ ? sample.box.value_or(QRectF()) : QRectF();
  if (crop.isNull() && dataset_->whiteLevel == 0) return content;
  return Hasher()
      .add(content)
      .add(dataset_->whiteLevel)
      .add(crop.x())
      .add(crop.y())
      .add(crop.width())
      .add(crop.height())
      .digest();
}

Digest Describer::imageKey(int sample, ChannelId channel) const {
  const Sample& image = dataset_->samples[sample];
  return channel.kind == Channel::Maps ? maps_.digestOf(image) : withFraming(image, image.content);
}

Digest Describer::pictureKey(int sample, ChannelId channel) const {
  const Sample& image = dataset_->samples[sample];
  return channel.kind == Channel::Maps ? maps_.digestOf(image) : withFraming(image, image.picture);
}

std::vector<PatchGrid> Describer::grids(const Sample& image, ChannelId channel) const {
  if (channel.kind != Channel::Maps)
    return options_[channel.group].grids(
        pictureSize(image.size, readOptions(settings_, *dataset_, image)));
  const auto shape = maps_.shapeOf(image);
  return {PatchGrid::ofMap(QSize(shape[1], shape[0]))};
}

int Describer::length(int sample, ChannelId channel) const {
  return channel.kind == Channel::Maps ? maps_.shapeOf(dataset_->samples[sample])[2]
                                       : descriptorLength(channel.kind);
}

std::shared_ptr<const Descriptors> Describer::describe(int sample, ChannelId channel,
                                                       std::optional<Picture>& picture) const {
  const Sample& image = dataset_->samples[sample];
  const auto compute = [&] {
    if (channel.kind == Channel::Maps) return maps_.read(image);
    if (!picture) {
      ReadOptions reading = readOptions(settings_, *dataset_, image);
      reading.content = image.content;  // Or a file edited just now would be cached as the old one.
      picture = readPicture(dataset_->pathOf(image), reading);
    }
    return poolbench::describe(*picture, channel.kind, options_[channel.group]);
  };
  if (!memo_) return std::make_shared<const Descriptors>(compute());
  return memo_->get(Hasher().add(settingsKey(channel)).add(imageKey(sample, channel)).digest(),
                    compute);
}

void Describer::requireLength(const Descriptors& descriptors, int length, int sample) const {
  if (descriptors.values.cols() == length) return;
  throw InputError(Text::tr("%1 has %2 channels, but the other feature maps have %3.")
                       .arg(maps_.pathOf(dataset_->samples[sample]),
                            QString::number(descriptors.values.cols()), QString::number(length)));
}

}  // namespace poolbench

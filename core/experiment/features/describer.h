#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/experiment/features/map_files.h"

namespace poolbench {

/// Keeps descriptors, up to a budget, for work that passes over the same images many times.
class DescriptorMemo {
 public:
  explicit DescriptorMemo(std::size_t budgetBytes) : bytesLeft_(budgetBytes) {}

  std::shared_ptr<const Descriptors> get(const Digest& key,
                                         const std::function<Descriptors()>& compute);

 private:
  std::mutex mutex_;
  std::size_t bytesLeft_;
  std::map<Digest, std::shared_ptr<const Descriptors>> kept_;
};

/// The descriptors of a dataset's images under some settings. The dataset outlives it.
class Describer {
 public:
  Describer(const Dataset& dataset, Settings settings, std::shared_ptr<DescriptorMemo> memo = {});

  const Dataset& dataset() const { return *dataset_; }
  const Settings& settings() const { return settings_; }

  /// Of the settings that this channel's descriptors depend on.
  Digest settingsKey(ChannelId channel) const;
  /// Of everything else that one sample's descriptors depend on.
  Digest imageKey(int sample, ChannelId channel) const;
  /// Like imageKey, but equal also for one picture in two different files.
  Digest pictureKey(int sample, ChannelId channel) const;

  std::vector<PatchGrid> grids(const Sample& image, ChannelId channel) const;
  int length(int sample, ChannelId channel) const;
  /// `picture` is read when it is first needed, and then serves the sample's other channels.
  std::shared_ptr<const Descriptors> describe(int sample, ChannelId channel,
                                              std::optional<Picture>& picture) const;
  /// Throws InputError, naming the map, unless the descriptors have this length.
  void requireLength(const Descriptors& descriptors, int length, int sample) const;

 private:
  Digest withFraming(const Sample& sample, const Digest& content) const;

  const Dataset* dataset_;
  Settings settings_;
  std::vector<DescriptorOptions> options_;  ///< By group.
  bool crops_;
  MapFiles maps_;
  std::shared_ptr<DescriptorMemo> memo_;
};

}  // namespace poolbench

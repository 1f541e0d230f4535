#pragma once

#include "core/encoding/encoder.h"
#include "core/experiment/features/describer.h"

namespace poolbench {

/// Turns a dataset's images into codes, one set a channel. Channels are counted from 0.
class Featurizer {
 public:
  Featurizer(Describer describer, std::vector<ChannelId> channels,
             const std::vector<Vocabulary>& vocabularies);

  /// From now on codes are looked up in the cache, and, if `keepCodes`, new ones are put there.
  void useCache(const Cache& cache, bool keepCodes);

  const Describer& describer() const { return describer_; }
  const std::vector<ChannelId>& channels() const { return channels_; }
  const Encoder& encoder(int channel) const { return encoders_[channel]; }
  std::vector<Vocabulary> vocabularies() const;
  /// Of one bin's vectors in all channels together.
  std::int64_t binLength() const;

  CacheKey codesKey(int sample, int channel) const;
  /// Call it a little before `codes`.
  void readAhead(int sample) const;
  /// See Describer::describe for `picture`.
  Codes codes(int sample, int channel, std::optional<Picture>& picture) const;

 private:
  Describer describer_;
  std::vector<ChannelId> channels_;
  std::vector<Encoder> encoders_;
  std::vector<Digest> encoderKeys_;
  std::optional<Cache> cache_;
  bool keepCodes_ = false;
};

}  // namespace poolbench

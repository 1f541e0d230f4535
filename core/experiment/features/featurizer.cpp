#include "core/experiment/features/featurizer.h"

#include "core/cache/archive.h"
#include "core/experiment/features/stage_options.h"

namespace poolbench {

Featurizer::Featurizer(Describer describer, std::vector<ChannelId> channels,
                       const std::vector<Vocabulary>& vocabularies)
    : describer_(std::move(describer)), channels_(std::move(channels)) {
  const EncodingOptions options = encodingOptionsOf(describer_.settings());
  for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
    encoders_.emplace_back(vocabularies[channel], options);
    // By the vocabulary's content: one fitted again on another CPU may differ in its last bits.
    encoderKeys_.push_back(Hasher()
                               .add(describer_.settingsKey(channels_[channel]))
                               .addBytes(toBytes(vocabularies[channel]))
                               .add(static_cast<int>(options.method))
                               .add(options.neighbours)
                               .add(options.softness)
                               .add(options.lambda)
                               .digest());
  }
}

void Featurizer::useCache(const Cache& cache, bool keepCodes) {
  cache_ = cache;
  // Descriptors that are pooled as they are would fill the cache and save nothing.
  keepCodes_ = keepCodes && encoders_.front().method() != Encoding::None;
}

std::vector<Vocabulary> Featurizer::vocabularies() const {
  std::vector<Vocabulary> all;
  all.reserve(encoders_.size());
  for (const Encoder& encoder : encoders_) all.push_back(encoder.vocabulary());
  return all;
}

std::int64_t Featurizer::binLength() const {
  std::int64_t length = 0;
  for (const Encoder& encoder : encoders_) length += encoder.codeLength();
  return length;
}

CacheKey Featurizer::codesKey(int sample, int channel) const {
  const Digest parts[] = {encoderKeys_[channel], describer_.imageKey(sample, channels_[channel])};
  return {QStringLiteral("codes"),
          Digest::of({reinterpret_cast<const char*>(parts), sizeof parts})};
}

void Featurizer::readAhead(int sample) const {
  for (int channel = 0; keepCodes_ && channel < std::ssize(channels_); ++channel)
    cache_->readAhead(codesKey(sample, channel));
}

Codes Featurizer::codes(int sample, int channel, std::optional<Picture>& picture) const {
  if (cache_) {
    if (std::optional cached = fromBytes<Codes>(cache_->read(codesKey(sample, channel))))
      return std::move(*cached);
  }
  const auto descriptors = describer_.describe(sample, channels_[channel], picture);
  describer_.requireLength(*descriptors, encoders_[channel].vocabulary().inputLength(), sample);
  Codes codes = encoders_[channel].encode(*descriptors);
  if (keepCodes_) cache_->write(codesKey(sample, channel), toBytes(codes));
  return codes;
}

}  // namespace poolbench

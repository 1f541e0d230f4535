#include "core/experiment/features/pooled_set.h"

#include <limits>

#include "core/compute/parallel.h"
#include "core/compute/vector_ops.h"
#include "core/experiment/options.h"

namespace poolbench {
namespace {

Job withoutMemoryLimit(Job job) {
  job.memoryBytes = std::numeric_limits<std::size_t>::max();
  return job;
}

}  // namespace

std::size_t PooledSet::rowBytes(std::size_t length, bool rounded) {
  return rounded ? roundUp(length, 2 * kRunLength) : length * sizeof(float);
}

PooledSet::PooledSet(const Featurizer& featurizer, std::vector<int> images,
                     const std::set<BinRequest>& requests, const QString& spillFolder,
                     const Job& job)
    : featurizer_(featurizer), images_(std::move(images)) {
  std::vector<std::size_t> bytes;
  for (const BinRequest& request : requests) {
    const std::size_t length = featurizer.encoder(request.channel).codeLength();
    segments_[request] = {static_cast<int>(bytes.size()), length,
                          std::vector<Rounding>(request.rounded ? images_.size() : 0)};
    bytes.push_back(rowBytes(length, request.rounded));
  }
  store_.emplace(images_.size(), bytes, job.memoryBytes, spillFolder);
  parallelFor(job, images_.size(), [&](std::size_t row) {
    const std::size_t soon = row + 2 * job.threads;
    if (soon < images_.size()) featurizer.readAhead(images_[soon]);
    poolImage(row);
  });
}

PooledSet::PooledSet(const Featurizer& featurizer, std::vector<int> images, const Design& design,
                     const Job& job)
    : PooledSet(featurizer, std::move(images), {design.requests.begin(), design.requests.end()}, {},
                withoutMemoryLimit(job)) {}

void PooledSet::poolImage(int row) {
  constexpr std::size_t kMostValuesAtOnce = 1 << 22;
  const Describer& describer = featurizer_.describer();
  const PartPositions parts = partPositions(describer.settings(), describer.dataset(),
                                            describer.dataset().samples[images_[row]]);
  std::optional<Picture> picture;
  std::map<int, Codes> codesByChannel;
  // Requests are sorted, so those that one call can pool are neighbours.
  for (auto first = segments_.begin(), end = first; first != segments_.end(); first = end) {
    const BinRequest& kind = first->first;
    if (!codesByChannel.contains(kind.channel)) {
      codesByChannel.clear();
      codesByChannel[kind.channel] = featurizer_.codes(images_[row], kind.channel, picture);
    }
    const Codes& codes = codesByChannel[kind.channel];
    std::vector<Members> bins;
    for (; end != segments_.end() && end->first.channel == kind.channel &&
           end->first.pooling == kind.pooling &&
           bins.size() * first->second.length < kMostValuesAtOnce;
         ++end) {
      bins.push_back(membersOf(codes.grids, end->first.shape, parts));
    }
    const Matrix pooled = poolBins(featurizer_.encoder(kind.channel), codes, bins, kind.pooling);
    std::vector<std::uint8_t> bytes(rowBytes(pooled.cols(), true), kZeroByte);
    for (int bin = 0; first != end; ++first, ++bin) {
      auto& [request, segment] = *first;
      if (request.rounded) segment.roundings[row] = roundToBytes(rowOf(pooled, bin), bytes.data());
      store_->write(
          segment.index, row,
          request.rounded ? static_cast<const void*>(bytes.data()) : pooled.row(bin).data());
    }
  }
}

void PooledSet::release(const BinRequest& request) {
  store_->release(segments_.at(request).index);
  segments_.erase(request);
}

VectorSource PooledSet::join(const std::vector<const Segment*>& parts, Matrix factors) const {
  std::vector<std::size_t> starts{0};
  for (const Segment* part : parts) starts.push_back(starts.back() + part->length);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::vector<Rounding>& roundings = parts[part]->roundings;
    for (std::size_t row = 0; row < roundings.size(); ++row)
      factors(row, part) *= roundings[row].scale;
  }
  return {starts.back(),
          [this, parts, starts, factors = std::move(factors)](
              int row, std::size_t offset, std::size_t left, const VectorSource::Visitor& visitor) {
            thread_local std::vector<std::vector<std::uint8_t>> scratch;
            scratch.resize(std::max(scratch.size(), parts.size()));
            for (std::size_t part = std::ranges::upper_bound(starts, offset) - starts.begin() - 1;
                 left > 0; ++part) {
              const Segment& segment = *parts[part];
              const bool rounded = !segment.roundings.empty();
              const std::size_t width = rounded ? 1 : sizeof(float);
              const std::size_t count = std::min(left, starts[part + 1] - offset);
              const std::uint8_t* stored =
                  store_->read(segment.index, row, (offset - starts[part]) * width, count * width,
                               scratch[part]);
              visitor({offset, count, factors(row, part), rounded ? stored : nullptr,
                       reinterpret_cast<const float*>(stored)});
              offset += count;
              left -= count;
            }
          }};
}

VectorSource PooledSet::plain(const Segment& segment) const {
  return join({&segment}, Matrix::Ones(images_.size(), 1));
}

std::vector<double> PooledSet::norms(const BinRequest& request, double p, const Job& job) const {
  const Segment& segment = segments_.at(request);
  if (request.rounded) return roundedNorms(segment.roundings, p);
  const VectorSource source = plain(segment);
  std::vector<double> all(images_.size());
  parallelRanges(job.silent(), all.size(), 256, [&](std::size_t begin, std::size_t end) {
    std::vector<float> values(segment.length);
    for (std::size_t row = begin; row < end; ++row) {
      source.read(row, 0, values);
      all[row] = pNorm(values, p);
    }
  });
  return all;
}

void PooledSet::fillGram(KernelMatrix& gram, const BinRequest& request, const Job& job) const {
  const Segment& segment = segments_.at(request);
  if (!request.rounded) return fillKernel(gram, KernelType::Linear, plain(segment), job);
  RowVector scales(gram.rows());
  for (int row = 0; row < gram.rows(); ++row) scales[row] = segment.roundings[row].scale;
  fillGramOfBytes(gram, *store_, segment.index, rowBytes(segment.length, true), scales, job);
}

VectorSource PooledSet::vectors(const Design& design, const Job& job) const {
  std::vector<std::vector<double>> allNorms;
  std::vector<const Segment*> parts;
  for (const BinRequest& request : design.requests) {
    allNorms.push_back(norms(request, design.normalization.p, job));
    parts.push_back(&segments_.at(request));
  }
  const Describer& describer = featurizer_.describer();
  return join(parts, normalizingFactors(design, allNorms, describer.settings(), describer.dataset(),
                                        images_, job));
}

}  // namespace poolbench

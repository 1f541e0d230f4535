#include "core/experiment/features/descriptor_sample.h"

#include "core/compute/parallel.h"
#include "core/compute/random.h"

namespace poolbench {
namespace {

/// Where each image's share of the sample starts, and at last where the sample ends.
std::vector<std::int64_t> shareStarts(const Describer& describer, ChannelId channel,
                                      const std::vector<int>& images, int count) {
  std::vector<std::int64_t> starts{0};
  for (const int image : images)
    starts.push_back(starts.back() +
                     patchCount(describer.grids(describer.dataset().samples[image], channel)));
  const std::int64_t available = starts.back();
  if (available <= count) return starts;
  for (std::int64_t& start : starts) start = start * count / available;
  return starts;
}

}  // namespace

std::vector<DescriptorSample> sampleDescriptors(const Describer& describer,
                                                const std::vector<ChannelId>& channels,
                                                const std::vector<int>& images, int count,
                                                const Job& job) {
  const int seed = describer.settings().integer("protocol.seed");
  std::vector<std::vector<std::int64_t>> starts;
  std::vector<DescriptorSample> samples;
  for (const ChannelId channel : channels) {
    starts.push_back(shareStarts(describer, channel, images, count));
    const std::int64_t rows = starts.back().back();
    samples.push_back({Matrix(rows, describer.length(images.front(), channel)), Matrix(rows, 2)});
  }
  parallelFor(job, images.size(), [&](std::size_t index) {
    std::optional<Picture> picture;
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
      DescriptorSample& sample = samples[channel];
      const auto described = describer.describe(images[index], channels[channel], picture);
      describer.requireLength(*described, sample.values.cols(), images[index]);
      const Matrix positions = patchPositions(described->grids);
      Random random(Hasher()
                        .add(seed)
                        .add(describer.imageKey(images[index], channels[channel]))
                        .digest()
                        .low);
      const std::vector<int> order = random.permutation(positions.rows());
      for (std::int64_t row = starts[channel][index], next = 0; row < starts[channel][index + 1];
           ++row, ++next) {
        sample.values.row(row) = described->values.row(order.at(next));
        sample.positions.row(row) = positions.row(order[next]);
      }
    }
  });
  return samples;
}

Matrix reduceSample(DescriptorSample sample, const Reduction& reduction, const Job& job) {
  if (!reduction.pca && !reduction.appendsPosition) return std::move(sample.values);
  const Reducer reducer(reduction);
  Matrix none;
  Matrix reduced(sample.values.rows(),
                 reducer.apply(sample.values.topRows(0), sample.positions.topRows(0), none).cols());
  parallelRanges(job, reduced.rows(), 1024, [&](std::size_t begin, std::size_t end) {
    Matrix storage;
    reduced.middleRows(begin, end - begin) =
        reducer.apply(sample.values.middleRows(begin, end - begin),
                      sample.positions.middleRows(begin, end - begin), storage);
  });
  return reduced;
}

}  // namespace poolbench

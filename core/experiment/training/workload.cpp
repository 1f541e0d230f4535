#include "core/experiment/training/workload.h"

#include <numeric>

#include "core/experiment/features/pooled_set.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/features/vocabularies.h"
#include "core/experiment/training/kernel_keys.h"
#include "core/learning/byte_products.h"

namespace poolbench {
namespace {

// Seconds on one core with AVX2 at about 3 GHz.
constexpr double kDecodePixel = 9e-9;
constexpr double kDescribePixel = 2.5e-9;
constexpr double kShortProduct = 1 / 70e9;
constexpr double kByteProduct = 1 / 135e9;
constexpr double kFloatProduct = 1 / 40e9;
constexpr double kChiSquareTerm = 1 / 6e9;
constexpr double kRankDescriptor = 1.5e-7;
constexpr double kLassoDescriptor = 1.5e-5;
constexpr double kPoolResidual = 1e-7;
constexpr double kPooledValue = 1e-9;
constexpr double kCachedByte = 0.4e-9;
constexpr double kSolverEntry = 0.4e-9;
constexpr double kPrimalPasses = 45;

constexpr double kProgramBytes = 200e6;

/// One image in one channel, on average.
struct ChannelLoad {
  double descriptors = 0;
  double length = 0;
  double reduced = 0;
  double describeSeconds = 0;
  double codeBytes = 0;
  double encodedShare = 0;
};

std::vector<int> spreadOver(const std::vector<int>& images) {
  std::vector<int> few;
  for (std::size_t at = 0; at < images.size(); at += images.size() / 24 + 1)
    few.push_back(images[at]);
  return few;
}

ChannelLoad loadOf(const FeatureSpace& space, const Describer& describer, ChannelId channel) {
  ChannelLoad load{.length = static_cast<double>(describer.length(space.images[0], channel))};
  load.reduced = reducedLength(space.settings, load.length);
  const std::vector<int> few =
      channel.kind == Channel::Maps ? std::vector{space.images[0]} : spreadOver(space.images);
  for (const int image : few) {
    const std::vector<PatchGrid> grids =
        describer.grids(describer.dataset().samples[image], channel);
    const QSize original = space.dataset->samples[image].size;
    const double pixels = 1.0 * grids[0].picture.width() * grids[0].picture.height();
    // A large JPEG is decoded at a fraction of its size.
    const double decoded = std::min(1.0 * original.width() * original.height(),
                                    4 * pixels + original.width() / 3.0 * original.height());
    load.descriptors += 1.0 * patchCount(grids) / few.size();
    load.describeSeconds +=
        (decoded * kDecodePixel / space.channels.size() + pixels * grids.size() * kDescribePixel) /
        few.size();
  }
  const Encoding method = encodingOptionsOf(space.settings).method;
  const double weights = method == Encoding::Hard || method == Encoding::Vlad ? 1
                         : method == Encoding::Soft                           ? 40
                                                                              : 7;
  load.codeBytes =
      load.descriptors * (4 + 4 * weights + (codesResiduals(method) ? load.reduced : 0));
  return load;
}

double encodeDescriptorSeconds(const Settings& settings, const ChannelLoad& load) {
  const Encoding method = encodingOptionsOf(settings).method;
  const double words = method == Encoding::None ? 0 : settings.integer("vocabulary.size");
  const double projection = settings.is("descriptors.pca", "none") ? 0 : load.length;
  return (projection + words * (method == Encoding::Fisher ? 2 : 1)) * load.reduced *
             kShortProduct +
         kRankDescriptor * (1 + words / 2048) + (method == Encoding::Sparse ? kLassoDescriptor : 0);
}

double fitSeconds(const FeatureSpace& space, const ChannelLoad& load, double samples) {
  const Settings& settings = space.settings;
  const double nearest =
      settings.integer("vocabulary.size") * load.reduced * kShortProduct + kRankDescriptor / 2;
  const double kmeans = samples * settings.integer("vocabulary.iterations") * nearest;
  double seconds =
      space.sampled.size() * load.describeSeconds + kmeans +
      samples * encodeDescriptorSeconds(settings, load) *
          (settings.is("encoding.method", "ifv") ? settings.integer("vocabulary.em_iterations")
                                                 : 1);
  if (space.labelled.empty()) return seconds;
  const double passes = settings.integer("vocabulary.passes");
  return seconds + kmeans +
         1.5 * passes * (kmeans + space.labelled.size() * load.descriptors * nearest);
}

double demandSeconds(const Demand& demand, const FeatureSpace& space, const Needs& needs,
                     const std::vector<std::int64_t>& lengths, double entries) {
  const double classes = space.dataset->classes.size();
  const double training = demand.trainingImages;
  double seconds = 0;
  for (const Design& design : demand.designs) {
    const double length = design.bins.size() * std::accumulate(lengths.begin(), lengths.end(), 0.0);
    if (design.streamed) {
      seconds += demand.fits * training * length * classes * kPrimalPasses * kFloatProduct;
      continue;
    }
    seconds += demand.fits * training *
               (training * classes * kSolverEntry + space.images.size() * kPooledValue * 1.5);
    if (design.addsOverGrams()) {
      seconds += entries * design.requests.size() * sizeof(float) * kCachedByte *
                 (demand.searchesBins ? 5 : 1);
    } else if (needs.kept.contains(design.requests[0])) {
      seconds += entries * length *
                 (design.kernel == KernelType::ChiSquare ? kChiSquareTerm : kFloatProduct);
    }
  }
  return seconds;
}

/// What the solvers hold at once.
double solverBytes(const Demand& demand, const FeatureSpace& space, double codeLength,
                   double entries, int threads) {
  const double classes = space.dataset->classes.size();
  const double training = demand.trainingImages;
  const Design& widest = *std::ranges::max_element(
      demand.designs, {}, [](const Design& design) { return design.bins.size(); });
  const double rows = space.images.size();
  const double tables = 16 * rows * classes + 16 * rows * widest.requests.size();
  if (widest.streamed)
    return tables + 4 * widest.bins.size() * codeLength * (2 * classes + 17 * threads);
  const double heldOut = demand.searchesBins
                             ? 4 * demand.fits * training * classes * (1 + widest.bins.size() / 5.0)
                             : 0;
  return tables + heldOut + 4 * (entries + training * training) +
         rows * (ByteProducts::kSlabBytes + 300 + 1000 * threads);
}

}  // namespace

std::vector<Design> designsOf(std::span<const Demand> demands) {
  std::vector<Design> designs;
  for (const Demand& demand : demands)
    designs.insert(designs.end(), demand.designs.begin(), demand.designs.end());
  return designs;
}

double Workload::seconds() const {
  return vocabularySeconds + poolingSeconds + gramSeconds +
         std::accumulate(demandSeconds.begin(), demandSeconds.end(), 0.0);
}

Workload workloadOf(const FeatureSpace& space, std::span<const Demand> demands, const Cache& cache,
                    const Job& job) {
  const Settings& settings = space.settings;
  const Describer describer(*space.dataset, settings);
  const double images = space.images.size();
  const double entries = KernelMatrix::entryCount(space.images.size(), space.columns);
  const std::vector<std::int64_t> lengths = expectedCodeLengths(space);
  const std::vector<Design> designs = designsOf(demands);
  std::vector<ChannelLoad> loads;
  for (const ChannelId channel : space.channels) loads.push_back(loadOf(space, describer, channel));

  const std::optional vocabularies = cachedVocabularies(space, cache);
  Needs needs = coldNeeds(designs);
  if (vocabularies) {
    const Featurizer featurizer(describer, space.channels, *vocabularies);
    needs = KernelKeys(space, featurizer).missing(designs, cache);
    const std::vector<int> few = spreadOver(space.images);
    for (int channel = 0; channel < std::ssize(loads); ++channel) {
      const auto cached = [&](int image) {
        return cache.contains(featurizer.codesKey(image, channel));
      };
      loads[channel].encodedShare = settings.is("encoding.method", "none")
                                        ? 1
                                        : 1.0 * std::ranges::count_if(few, cached) / few.size();
    }
  }

  Workload work{.encoded = std::ranges::all_of(
                    loads, [](const ChannelLoad& load) { return load.encodedShare == 1; })};
  double sampleBytes = 0;
  double imageBytes = 32e6;
  double allCodeBytes = 0;
  double newCodeBytes = 0;
  for (const ChannelLoad& load : loads) {
    const double samples = std::min<double>(settings.integer("vocabulary.samples"),
                                            load.descriptors * space.sampled.size());
    if (!vocabularies) {
      work.vocabularySeconds += fitSeconds(space, load, samples);
      sampleBytes += samples * (4 * load.length + 5 * load.reduced);
    }
    imageBytes += 2 * (load.descriptors * 4 * (load.length + load.reduced) + 3 * load.codeBytes);
    work.descriptorBytes += images * load.descriptors * load.length * sizeof(float);
    allCodeBytes += images * load.codeBytes;
    if (needs.pooled.empty()) continue;
    const double encode =
        load.describeSeconds + load.descriptors * encodeDescriptorSeconds(settings, load);
    const double pool =
        codesResiduals(encodingOptionsOf(settings).method) ? kPoolResidual : kPoolResidual / 5;
    work.poolingSeconds += images * ((1 - load.encodedShare) * encode +
                                     load.codeBytes * kCachedByte + load.descriptors * pool);
    newCodeBytes += images * (1 - load.encodedShare) * load.codeBytes;
  }
  const double kernelBytes =
      (needs.grams.size() + needs.histogramKernels) * entries * sizeof(float);
  work.keepsCodes = allCodeBytes + kernelBytes < 0.9 * cache.limitBytes();
  work.cacheBytes = (work.keepsCodes ? newCodeBytes : 0) + kernelBytes;
  for (const BinRequest& request : needs.pooled) {
    const double length = lengths[request.channel];
    work.vectorBytes += images * PooledSet::rowBytes(length, request.rounded);
    work.poolingSeconds += images * length * kPooledValue;
    if (needs.grams.contains(request)) {
      work.gramSeconds += entries * (length * (request.rounded ? kByteProduct : kFloatProduct) +
                                     sizeof(float) * kCachedByte);
    }
  }

  const double codeLength = std::accumulate(lengths.begin(), lengths.end(), 0.0);
  const double roundingBytes = images * needs.pooled.size() * sizeof(Rounding);
  for (work.threads = job.threads;; --work.threads) {
    double largestSolver = 0;
    for (const Demand& demand : demands) {
      largestSolver =
          std::max(largestSolver, solverBytes(demand, space, codeLength, entries, work.threads));
    }
    work.workingBytes = kProgramBytes + 600.0 * space.dataset->samples.size() +
                        work.threads * imageBytes +
                        std::max(sampleBytes, largestSolver + roundingBytes);
    if (work.workingBytes <= job.memoryBytes || work.threads <= 1) break;
  }
  for (const Demand& demand : demands) {
    work.demandSeconds.push_back(demandSeconds(demand, space, needs, lengths, entries) /
                                 work.threads);
  }
  for (double* seconds : {&work.vocabularySeconds, &work.poolingSeconds, &work.gramSeconds})
    *seconds /= work.threads;
  return work;
}

}  // namespace poolbench

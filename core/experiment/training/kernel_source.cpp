#include "core/experiment/training/kernel_source.h"

#include <atomic>

#include "core/cache/archive.h"
#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/compute/vector_ops.h"

namespace poolbench {

KernelSource::KernelSource(const FeatureSpace& space, const Featurizer& featurizer,
                           const Cache& cache, std::size_t spareBytes, StageClock& clock)
    : space_(space),
      featurizer_(featurizer),
      cache_(cache),
      keys_(space, featurizer),
      spareBytes_(spareBytes),
      clock_(clock) {}

KernelMatrix& KernelSource::matrix() {
  if (!matrix_) matrix_.emplace(space_.images.size(), space_.columns);
  return *matrix_;
}

void KernelSource::writeBlocks(const std::function<CacheKey(int)>& keyOf, const Job& job) {
  parallelFor(job.silent(), matrix().blocks(), [&](std::size_t block) {
    const auto entries = matrix_->block(block);
    cache_.write(keyOf(block), {reinterpret_cast<const char*>(entries.data()),
                                static_cast<qsizetype>(entries.size() * sizeof(float))});
  });
}

void KernelSource::prepare(std::span<const Design> designs, const Job& pooling,
                           const Job& multiplying) {
  clock_.enter(Stage::Features);
  const Needs needs = keys_.missing(designs, cache_);
  retained_.clear();
  retainableBytes_ =
      designs.size() > 2 && needs.kept.empty() && !keepsVectors_ ? spareBytes_ / 2 : 0;
  if (needs.pooled.empty()) return;
  Job withinBudget = pooling;
  withinBudget.memoryBytes = spareBytes_;
  pooled_.emplace(featurizer_, space_.images, needs.pooled, cache_.folder(), withinBudget);

  std::set<Digest> written;
  for (const Design& design : designs) {
    for (const BinRequest& request : design.requests) {
      const double p = design.normalization.p;
      const CacheKey key = keys_.norms(request, p);
      if (!design.addsOverGrams() || !pooled_->contains(request) ||
          !written.insert(key.digest).second)
        continue;
      cache_.write(key, request.rounded ? toBytes(pooled_->roundings(request))
                                        : toBytes(pooled_->norms(request, p, pooling)));
    }
  }

  clock_.enter(Stage::Kernel);
  double total = 0;
  for (const BinRequest& request : needs.grams)
    total += featurizer_.encoder(request.channel).codeLength();
  double done = 0;
  for (const BinRequest& request : needs.pooled) {
    if (needs.grams.contains(request)) {
      const double length = featurizer_.encoder(request.channel).codeLength();
      pooled_->fillGram(matrix(), request, multiplying.part(done / total, (done + length) / total));
      writeBlocks([&](int block) { return keys_.gram(request, block); }, multiplying);
      done += length;
    }
    if (!keepsVectors_ && !needs.kept.contains(request)) pooled_->release(request);
  }
}

std::optional<QByteArray> KernelSource::readBlock(const CacheKey& key, int block) {
  std::unique_lock lock(mutex_);
  if (const auto found = retained_.find(key.digest); found != retained_.end()) return found->second;
  lock.unlock();
  std::optional<QByteArray> bytes = cache_.read(key);
  const std::size_t size = matrix_->block(block).size() * sizeof(float);
  if (!bytes || static_cast<std::size_t>(bytes->size()) != size) return std::nullopt;
  lock.lock();
  if (size <= retainableBytes_) {
    retainableBytes_ -= size;
    retained_[key.digest] = *bytes;
  }
  return bytes;
}

std::optional<std::vector<double>> KernelSource::readNorms(const BinRequest& request,
                                                           double p) const {
  const std::optional<QByteArray> bytes = cache_.read(keys_.norms(request, p));
  if (!request.rounded) return fromBytes<std::vector<double>>(bytes);
  const std::optional roundings = fromBytes<std::vector<Rounding>>(bytes);
  return roundings ? std::optional(roundedNorms(*roundings, p)) : std::nullopt;
}

// It reads on after a damaged entry, so that one more pass can mend them all.
bool KernelSource::sumGrams(const Design& design, const Job& job) {
  std::atomic<bool> intact = true;
  std::vector<std::vector<double>> norms(design.requests.size());
  parallelFor(job.silent(), norms.size(), [&](std::size_t at) {
    std::optional found = readNorms(design.requests[at], design.normalization.p);
    if (!found) intact = false;
    norms[at] = std::move(found).value_or(std::vector<double>(space_.images.size()));
  });
  const Matrix factors =
      normalizingFactors(design, norms, space_.settings, *space_.dataset, space_.images, job)
          .transpose();
  const int blocks = matrix().blocks();
  parallelFor(job, blocks, [&](std::size_t step) {
    const int block = blocks - 1 - step;  // The widest first, to share the work evenly.
    Eigen::Map<Matrix> sum = matrix_->block(block);
    sum.setZero();
    for (std::size_t at = 0; at < design.requests.size(); ++at) {
      job.throwIfCancelled();
      const std::optional<QByteArray> bytes =
          readBlock(keys_.gram(design.requests[at], block), block);
      if (!bytes) intact = false;
      for (Eigen::Index row = 0; bytes && row < sum.rows(); ++row) {
        addScaledProducts(sum.row(row).data(), factors(at, block * KernelMatrix::kBlockRows + row),
                          factors.row(at).data(),
                          reinterpret_cast<const float*>(bytes->constData()) + row * sum.cols(),
                          sum.cols());
      }
    }
  });
  return intact;
}

bool KernelSource::readHistogramKernel(const Design& design, const Job& job) {
  std::atomic<bool> intact = true;
  parallelFor(job.silent(), matrix().blocks(), [&](std::size_t block) {
    const std::optional<QByteArray> bytes = readBlock(keys_.histogramKernel(design, block), block);
    if (bytes) std::memcpy(matrix_->block(block).data(), bytes->constData(), bytes->size());
    if (!bytes) intact = false;
  });
  return intact;
}

const KernelMatrix& KernelSource::kernel(const Design& design, const Job& job) {
  clock_.enter(Stage::Kernel);
  if (design.kernel != KernelType::Linear) {
    if (readHistogramKernel(design, job)) return matrix();
    const VectorSource source = vectors(design, job);
    fillKernel(matrix(), design.kernel, source, job);
    writeBlocks([&](int block) { return keys_.histogramKernel(design, block); }, job);
    return matrix();
  }
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (sumGrams(design, job)) return matrix();
    prepare({&design, 1}, job.silent(), job.silent());
    clock_.enter(Stage::Kernel);
  }
  throw Error(Text::tr("The cache in %1 loses what is written to it.").arg(cache_.folder()));
}

bool KernelSource::holdsVectors(const Design& design) const {
  return pooled_ && std::ranges::all_of(design.requests, [&](const BinRequest& request) {
           return pooled_->contains(request);
         });
}

VectorSource KernelSource::vectors(const Design& design, const Job& job) {
  if (!holdsVectors(design)) {
    Design streamed = design;
    streamed.streamed = true;
    prepare({&streamed, 1}, job.silent(), job.silent());
  }
  clock_.enter(Stage::Kernel);
  return pooled_->vectors(design, job);
}

}  // namespace poolbench

#include "core/experiment/training/space_work.h"

#include <QDir>
#include <QStorageInfo>
#include <numeric>

#include "core/compute/errors.h"
#include "core/experiment/features/vocabularies.h"
#include "core/experiment/training/search.h"

namespace poolbench {
namespace {

QString gibibytes(std::size_t bytes) {
  return QString::number(std::ceil(bytes / 0x1p30 * 100) / 100);
}

}  // namespace

Budget::Budget(const Workload& workload, bool revisits, const Job& job) {
  const std::size_t free = job.memoryBytes - std::min(job.memoryBytes, workload.workingBytes);
  memoBytes = revisits ? std::min(free / 2, workload.descriptorBytes * 5 / 4) : 0;
  spareBytes = free - memoBytes;
  peakBytes = workload.workingBytes + memoBytes + std::min(spareBytes, workload.vectorBytes);
  spilledBytes = workload.vectorBytes - std::min(spareBytes, workload.vectorBytes);
}

void requireRoom(const Workload& workload, const Budget& budget, const Cache& cache,
                 const Job& job) {
  if (workload.workingBytes > job.memoryBytes) {
    throw InputError(
        Text::tr("This work needs at least %1 GiB of memory, but the limit (--memory) is %2 GiB.")
            .arg(gibibytes(workload.workingBytes), gibibytes(job.memoryBytes)));
  }
  const std::size_t disk = workload.cacheBytes + budget.spilledBytes;
  if (disk == 0) return;
  QDir().mkpath(cache.folder());
  const qint64 available = QStorageInfo(cache.folder()).bytesAvailable();
  if (available >= 0 && disk > static_cast<std::size_t>(available)) {
    throw Error(Text::tr("This work needs about %1 GiB of disk in %2, but only %3 GiB is free.")
                    .arg(gibibytes(disk), cache.folder(), gibibytes(available)));
  }
}

Demand demandOf(const Settings& settings, const FeatureSpace& space,
                std::span<const Split> splits) {
  Demand demand{candidateDesigns(settings, space)};
  const std::size_t costs = candidateCosts(settings).size();
  const bool searches = costs > 1 || !settings.is("pooling.search", "none");
  demand.fits = splits.size() * (1 + (searches ? 0.7 * costs * kValidationFolds : 0));
  for (const Split& split : splits)
    demand.trainingImages = std::max<int>(demand.trainingImages, split.train.size());
  demand.searchesBins = settings.is("pooling.search", "bins");
  return demand;
}

SpaceWork::SpaceWork(const FeatureSpace& space, std::span<const Demand> demands,
                     const Workload& workload, const Budget& budget, const Context& context,
                     const Job& job)
    : job_(job) {
  prepare(space, demands, workload, budget, context);
}

SpaceWork::SpaceWork(const FeatureSpace& space, const Split& split, Context context, const Job& job)
    : job_(job) {
  const Demand demand = demandOf(space.settings, space, {&split, 1});
  const Workload workload =
      context.workload ? *context.workload : workloadOf(space, {&demand, 1}, context.cache, job);
  const Budget budget(workload, context.memo || !space.labelled.empty(), job);
  requireRoom(workload, budget, context.cache, job);
  if (!context.memo) context.memo = std::make_shared<DescriptorMemo>(budget.memoBytes);
  prepare(space, {&demand, 1}, workload, budget, context);
}

void SpaceWork::prepare(const FeatureSpace& space, std::span<const Demand> demands,
                        const Workload& workload, const Budget& budget, const Context& context) {
  job_.threads = workload.threads;
  milestones_ = {workload.vocabularySeconds, workload.poolingSeconds, workload.gramSeconds};
  milestones_.insert(milestones_.end(), workload.demandSeconds.begin(),
                     workload.demandSeconds.end());
  std::partial_sum(milestones_.begin(), milestones_.end(), milestones_.begin());
  for (double& milestone : milestones_) milestone /= workload.seconds();

  context.clock.enter(Stage::Vocabulary);
  const Describer describer(*space.dataset, space.settings, context.memo);
  featurizer_.emplace(describer, space.channels,
                      context.vocabularies
                          ? *context.vocabularies
                          : fitVocabularies(space, describer, context.cache,
                                            job_.part(Stage::Vocabulary, 0, milestones_[0])));
  featurizer_->useCache(context.cache, workload.keepsCodes);
  context.clock.enter(Stage::Features);
  source_.emplace(space, *featurizer_, context.cache, budget.spareBytes, context.clock);
  if (context.keepsVectors) source_->keepVectors();
  source_->prepare(designsOf(demands), job_.part(Stage::Features, milestones_[0], milestones_[1]),
                   job_.part(Stage::Kernel, milestones_[1], milestones_[2]));
}

Job SpaceWork::jobOfDemand(int demand) const {
  return job_.part(Stage::Classify, milestones_[demand + 2], milestones_[demand + 3]);
}

}  // namespace poolbench

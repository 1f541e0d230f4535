#include "core/experiment/evaluation.h"

#include "core/experiment/training/batches.h"
#include "core/experiment/training/search.h"

namespace poolbench {
namespace {

void addSeconds(StageSeconds& total, const StageSeconds& more) {
  for (int stage = 0; stage < kStageCount; ++stage) total[stage] += more[stage];
}

/// Gathers folds into splits and splits into runs, and tells the observer of each.
class Collector {
 public:
  Collector(std::span<const Experiment> experiments, const Observer& observer)
      : experiments_(experiments),
        observer_(observer),
        runs_(experiments.size()),
        finishedSplits_(experiments.size()) {}

  void addFold(const Share& share, std::size_t fold, SplitResult result, std::int64_t dimensions) {
    folds_.push_back(std::move(result));
    const int split = share.splitOfFold[fold];
    if (fold + 1 < share.folds.size() && share.splitOfFold[fold + 1] == split) return;
    RunResult& run = runs_[share.run];
    run.splits.resize(experiments_[share.run].splits.size());
    run.splits[split] = joinFolds(*experiments_[share.run].dataset, std::exchange(folds_, {}));
    run.dimensions = std::max(run.dimensions, dimensions);
    ++finishedSplits_[share.run];
    if (observer_.splitFinished) observer_.splitFinished(share.run, split, run.splits[split]);
  }

  void endShare(const Share& share, const StageSeconds& seconds) {
    RunResult& run = runs_[share.run];
    addSeconds(run.seconds, seconds);
    if (finishedSplits_[share.run] < run.splits.size()) return;
    if (observer_.runFinished) observer_.runFinished(share.run, run);
    run = {};
  }

 private:
  std::span<const Experiment> experiments_;
  const Observer& observer_;
  std::vector<RunResult> runs_;
  std::vector<std::size_t> finishedSplits_;
  std::vector<SplitResult> folds_;
};

}  // namespace

StageSeconds evaluate(std::span<const Experiment> experiments, Scoring scoring, const Cache& cache,
                      const Job& job, const Observer& observer) {
  StageClock clock;
  const std::vector<Batch> batches = planBatches(experiments, scoring, cache, job);
  double expected = 0;
  for (const Batch& batch : batches) {
    requireRoom(batch.workload, Budget(batch.workload, batch.revisits, job), cache, job);
    expected += batch.workload.seconds();
  }

  Collector collector(experiments, observer);
  SpaceWork::Context context{cache, clock};
  StageSeconds total{};
  Digest memoHolds;
  double done = 0;
  for (const Batch& batch : batches) {
    const Budget budget(batch.workload, batch.revisits, job);
    const Digest descriptors = batch.space.settings.digestThrough(Step::Descriptors);
    if (std::exchange(memoHolds, descriptors) != descriptors) {
      context.memo = batch.revisits ? std::make_shared<DescriptorMemo>(budget.memoBytes) : nullptr;
    }
    const double from = std::exchange(done, done + batch.workload.seconds());
    SpaceWork work(batch.space, batch.demands, batch.workload, budget, context,
                   job.part(from / expected, done / expected));
    const StageSeconds common = clock.take();
    addSeconds(total, common);
    for (int at = 0; at < std::ssize(batch.shares); ++at) {
      const Share& share = batch.shares[at];
      solveSplits(work.source(), experiments[share.run].settings, share.folds, work.jobOfDemand(at),
                  [&](int fold, SolvedSplit solved) {
                    collector.addFold(
                        share, fold, std::move(solved.result),
                        work.source().featurizer().binLength() * solved.design.bins.size());
                  });
      StageSeconds own = clock.take();
      addSeconds(total, own);
      addSeconds(own, common);
      collector.endShare(share, own);
      clock.take();  // Storing a run is no stage of the next one.
    }
    cache.trimIfGrown(cache.limitBytes() / 4);
  }
  return total;
}

RunResult evaluate(const Experiment& experiment, Scoring scoring, const Cache& cache,
                   const Job& job) {
  RunResult result;
  evaluate({&experiment, 1}, scoring, cache, job,
           {.runFinished = [&](int /*run*/, const RunResult& finished) { result = finished; }});
  return result;
}

Estimate estimate(std::span<const Experiment> experiments, const Cache& cache, const Job& job) {
  Estimate total{.encoded = true};
  std::size_t spilled = 0;
  for (const Batch& batch : planBatches(experiments, Scoring::Test, cache, job)) {
    const Budget budget(batch.workload, batch.revisits, job);
    total.seconds += batch.workload.seconds();
    total.memoryBytes = std::max(total.memoryBytes, budget.peakBytes);
    total.diskBytes += batch.workload.cacheBytes;
    total.encoded = total.encoded && batch.workload.encoded;
    spilled = std::max(spilled, budget.spilledBytes);
  }
  total.diskBytes += spilled;
  return total;
}

}  // namespace poolbench

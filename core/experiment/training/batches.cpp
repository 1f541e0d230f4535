#include "core/experiment/training/batches.h"

#include "core/experiment/training/search.h"

namespace poolbench {

std::vector<Batch> planBatches(std::span<const Experiment> experiments, Scoring scoring,
                               const Cache& cache, const Job& job) {
  std::vector<Batch> batches;
  std::map<Digest, std::size_t> batchOfSpace;
  for (int run = 0; run < std::ssize(experiments); ++run) {
    const Experiment& experiment = experiments[run];
    const Settings& settings = experiment.settings;
    const bool shared = sharesSpace(experiment);
    // Word selection reads labels, so it must not see the held-out ones. One fold then has to do.
    const bool ownFold =
        scoring == Scoring::Validation && !settings.is("vocabulary.selection", "none");
    for (int split = 0; split < std::ssize(experiment.splits); ++split) {
      job.throwIfCancelled();
      std::vector<Split> folds{experiment.splits[split]};
      if (scoring == Scoring::Validation)
        folds = requireValidationFolds(*experiment.dataset, folds[0]);
      if (ownFold) folds.resize(1);
      const Digest key = Hasher()
                             .add(experiment.dataset->fingerprint)
                             .add(experiment.splitsDigest)
                             .add(settings.digestThrough(Step::Encoding))
                             .add(settings.text("protocol.seed"))
                             .add(shared ? 0 : split)
                             .digest();
      const auto [place, isNew] = batchOfSpace.try_emplace(key, batches.size());
      if (isNew)
        batches.push_back({spaceOf(experiment, ownFold ? folds[0] : experiment.splits[split])});
      std::vector<Share>& shares = batches[place->second].shares;
      if (shares.empty() || shares.back().run != run) shares.push_back({run});
      shares.back().folds.insert(shares.back().folds.end(), folds.begin(), folds.end());
      shares.back().splitOfFold.resize(shares.back().folds.size(), split);
    }
  }
  std::map<Digest, int> spacesWithDescriptors;
  for (const Batch& batch : batches)
    ++spacesWithDescriptors[batch.space.settings.digestThrough(Step::Descriptors)];
  for (Batch& batch : batches) {
    job.throwIfCancelled();
    for (const Share& share : batch.shares)
      batch.demands.push_back(demandOf(experiments[share.run].settings, batch.space, share.folds));
    batch.workload = workloadOf(batch.space, batch.demands, cache, job);
    batch.revisits =
        !batch.space.labelled.empty() ||
        spacesWithDescriptors[batch.space.settings.digestThrough(Step::Descriptors)] > 1;
  }
  return batches;
}

}  // namespace poolbench

#include "core/experiment/kernel_export.h"

#include "core/compute/errors.h"
#include "core/experiment/training/search.h"
#include "core/experiment/training/space_work.h"

namespace poolbench {

namespace {

FeatureSpace kernelSpaceOf(const Experiment& experiment, const Split& split) {
  if (!experiment.settings.is("pooling.search", "none")) {
    throw InputError(Text::tr("A kernel belongs to one layout, so pooling.search must be none."));
  }
  FeatureSpace space = spaceOf(experiment, split);
  space.settings.set("classifier.solver", "dual");
  return space;
}

}  // namespace

Estimate estimateKernel(const Experiment& experiment, int split, const Cache& cache,
                        const Job& job) {
  const Split& own = experiment.splits.at(split);
  const FeatureSpace space = kernelSpaceOf(experiment, own);
  const Demand demand = demandOf(space.settings, space, {&own, 1});
  const Workload workload = workloadOf(space, {&demand, 1}, cache, job);
  const Budget budget(workload, !space.labelled.empty(), job);
  return {workload.seconds(), budget.peakBytes, workload.cacheBytes + budget.spilledBytes,
          workload.encoded};
}

void visitKernelRows(const Experiment& experiment, int split, const Cache& cache, const Job& job,
                     const std::function<void(int, std::span<const float>)>& sink) {
  constexpr std::size_t kRowsAtOnce = 64;
  const Split& own = experiment.splits.at(split);
  const FeatureSpace space = kernelSpaceOf(experiment, own);
  StageClock clock;
  SpaceWork work(space, own, {cache, clock}, job);
  const KernelMatrix& kernel =
      work.source().kernel(candidateDesigns(space.settings, space).front(), work.jobOfDemand(0));
  const RowIndex index(space);
  const std::vector<int> columns = index.rowsOf(own.train);
  for (const std::vector<int>* images : {&own.train, &own.validation, &own.test}) {
    const std::vector<int> rows = index.rowsOf(*images);
    for (std::size_t first = 0; first < rows.size(); first += kRowsAtOnce) {
      job.throwIfCancelled();
      Matrix block(std::min(kRowsAtOnce, rows.size() - first), columns.size());
      kernel.gather(std::span(rows).subspan(first, block.rows()), columns, block);
      for (Eigen::Index row = 0; row < block.rows(); ++row)
        sink((*images)[first + row], rowOf(block, row));
    }
  }
}

}  // namespace poolbench

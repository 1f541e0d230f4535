#include "core/experiment/kernel_export.h"

#include "core/compute/errors.h"
#include "core/experiment/training/search.h"
#include "core/experiment/training/space_work.h"

namespace poolbench {

void visitKernelRows(const Experiment& experiment, int split, const Cache& cache, const Job& job,
                     const std::function<void(int, std::span<const float>)>& sink) {
  constexpr std::size_t kRowsAtOnce = 64;
  if (!experiment.settings.is("pooling.search", "none")) {
    throw InputError(Text::tr("A kernel belongs to one layout, so pooling.search must be none."));
  }
  const Split& own = experiment.splits.at(split);
  FeatureSpace space = spaceOf(experiment, own);
  space.settings.set("classifier.solver", "dual");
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

#include <algorithm>
#include <cmath>

#include "core/compute/errors.h"
#include "core/dataset/layouts/benchmarks.h"
#include "core/report/reproduction.h"

namespace poolbench {
namespace {

/// Official splits are a few images off the paper's round numbers, and duplicates are withheld.
bool nearPapers(double ours, int papers) { return std::abs(ours - papers) <= 0.02 * papers; }

QStringList departuresFrom(const PaperProtocol& paper, const Dataset& dataset, const Split& split) {
  QStringList departures;
  if (dataset.classes.size() != paper.classes) {
    departures.append(Text::tr("Classes: %1 here, %2 in the paper.")
                          .arg(dataset.classes.size())
                          .arg(paper.classes));
  }
  const auto trained = static_cast<double>(split.train.size());
  const double perClass = trained / static_cast<double>(dataset.classes.size());
  if (paper.trainPerClass > 0 && !nearPapers(perClass, paper.trainPerClass)) {
    departures.append(Text::tr("Training images a class: %1 here, %2 in the paper.")
                          .arg(qRound(10 * perClass) / 10.0)
                          .arg(paper.trainPerClass));
  }
  if (paper.trainPerClass == 0 &&
      (!nearPapers(trained, paper.trainImages) ||
       !nearPapers(static_cast<double>(split.test.size()), paper.testImages))) {
    departures.append(Text::tr("Training and test images: %1 and %2 here, %3 and %4 in the paper.")
                          .arg(split.train.size())
                          .arg(split.test.size())
                          .arg(paper.trainImages)
                          .arg(paper.testImages));
  }
  return departures;
}

}  // namespace

std::vector<Experiment> prepareReproduction(Reproduction& plan,
                                            const std::shared_ptr<const Dataset>& dataset,
                                            const Job& job) {
  std::vector<Experiment> experiments = prepareExperiments(dataset, plan.settings(), job);
  const std::optional<PaperProtocol> paper = paperProtocolOf(dataset->benchmark);
  if (!paper || experiments.empty() || !plan.table.prints(dataset->benchmark)) return experiments;
  const QStringList departures = departuresFrom(*paper, *dataset, experiments[0].splits[0]);
  if (departures.isEmpty()) return experiments;
  for (ReproductionRow& row : plan.rows) row.comparable = false;
  plan.notes.prepend(Text::tr("Ours and the printed figures are not comparable.") + ' ' +
                     departures.join(' '));
  return experiments;
}

}  // namespace poolbench

#include "core/report/comparison.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/report/run_facts.h"
#include "core/report/search_choices.h"

namespace poolbench {

QString pairingObstacle(const ScoredRun& first, const ScoredRun& second) {
  const RunRecord& one = first.record;
  const RunRecord& other = second.record;
  if (one.splitsDigest == other.splitsDigest &&
      first.dataset->classes.size() == second.dataset->classes.size() &&
      std::ranges::equal(first.outcomes, second.outcomes, {}, &Outcome::sample, &Outcome::sample)) {
    return {};
  }
  if (one.fingerprint != other.fingerprint) {
    return Text::tr(
               "%1 and %2 cannot be paired: they have different splits, because their images or "
               "labels differ (%3 and %4). Run both settings on one dataset.")
        .arg(runTitle(one), runTitle(other), one.datasetName, other.datasetName);
  }
  QStringList causes;
  for (const QString& key : differingSettings({&one, &other})) {
    if (!key.startsWith("protocol.")) continue;
    causes.append(Text::tr("%1 is %2 and %3").arg(key, settingOf(one, key), settingOf(other, key)));
  }
  if (causes.isEmpty()) causes.append(Text::tr("they were drawn differently"));
  return Text::tr(
             "%1 and %2 cannot be paired: they have different splits (%3). Run one of them again "
             "with the other's protocol.")
      .arg(runTitle(one), runTitle(other), causes.join("; "));
}

Comparison compareRuns(const ScoredRun& first, const ScoredRun& second, const Job& job) {
  if (const QString obstacle = pairingObstacle(first, second); !obstacle.isEmpty()) {
    throw InputError(obstacle);
  }
  Comparison comparison{first.record, second.record, first.dataset, {}, {}, {}, {}};
  comparison.firstChoices = choicesBySplit(first.record, first.result);
  comparison.secondChoices = choicesBySplit(second.record, second.result);
  const SplitResult& split = first.result.splits.front();
  comparison.difference = comparison.bootstrapped()
                              ? pairedBootstrap(*first.dataset, split.images, split.scores,
                                                second.result.splits.front().scores, job)
                              : pairedTTest(first.record.splitScores, second.record.splitScores,
                                            first.testToTrainRatio);

  for (int label = 0; label < std::ssize(first.classScores); ++label) {
    const std::optional<double>& before = first.classScores[label];
    const std::optional<double>& after = second.classScores[label];
    if (before && after) comparison.classes.push_back({label, *before, *after});
  }
  std::ranges::stable_sort(comparison.classes, std::greater{},
                           [](const ClassChange& change) { return change.second - change.first; });

  for (std::size_t index = 0; index < first.outcomes.size(); ++index) {
    const ImageChange change{first.outcomes[index], second.outcomes[index]};
    if (change.first.correct == change.second.correct) continue;
    (change.second.correct ? comparison.fixed : comparison.broken).push_back(change);
  }
  return comparison;
}

Comparison compareRuns(const Store& store, RunId first, RunId second, const Job& job) {
  const ScoredRun baseline = readScoredRun(store, first);
  return compareRuns(baseline, readScoredRun(store, second), job);
}

}  // namespace poolbench

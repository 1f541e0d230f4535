#include "app/commands/commands.h"
#include "app/export.h"
#include "app/outputs.h"
#include "app/stored_runs.h"
#include "core/report/comparison_report.h"

namespace poolbench {
namespace {

QJsonArray changedImagesJson(const Dataset& dataset, const std::vector<ImageChange>& changes) {
  QJsonArray json;
  for (const auto& [first, second] : changes) {
    json << QJsonObject{{"path", dataset.samples[first.sample].path},
                        {"split", first.split + 1},
                        {"first", dataset.classes[first.predicted]},
                        {"second", dataset.classes[second.predicted]}};
  }
  return json;
}

QJsonObject comparisonJson(const Comparison& comparison) {
  const PairedDifference& difference = comparison.difference;
  QJsonArray splits;
  for (std::size_t split = 0; split < comparison.first.splitScores.size(); ++split) {
    splits << comparison.second.splitScores[split] - comparison.first.splitScores[split];
  }
  QJsonObject classes;
  for (const ClassChange& change : comparison.classes) {
    classes[comparison.dataset->classes[change.label]] = change.second - change.first;
  }
  return {{"runs", runsJson({&comparison.first, &comparison.second})},
          {"difference", difference.mean},
          {"interval", QJsonArray{difference.low, difference.high}},
          {"p", difference.p},
          {"p_uncorrected", difference.pUncorrected},
          {"test", comparison.bootstrapped() ? "bootstrap" : "nadeau-bengio"},
          {"resolved", difference.resolved()},
          {"verdict", verdictText(comparison)},
          {"splits", splits},
          {"classes", classes},
          {"fixed", static_cast<qint64>(comparison.fixed.size())},
          {"broken", static_cast<qint64>(comparison.broken.size())},
          {"fixed_images", changedImagesJson(*comparison.dataset, comparison.fixed)},
          {"broken_images", changedImagesJson(*comparison.dataset, comparison.broken)}};
}

void compareTwoRuns(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  checkExport(invocation);
  const Store store = invocation.workspace().openStore();
  const std::vector<RunId> ids = runsNamed(store, {given.text("FIRST"), given.text("SECOND")});
  const Comparison comparison = compareRuns(store, ids[0], ids[1], invocation.job());
  protectDataset(given, *comparison.dataset);
  exportResult(
      invocation,
      [&] { return given.has("--classes") ? classTable(comparison) : splitTable(comparison); },
      [&] { return differenceChart(comparison); });
  invocation.print(comparisonJson(comparison), comparisonText(comparison));
}

}  // namespace

Command compareCommand() {
  return {"compare",
          "Test the paired difference of two runs",
          "A difference is the second run minus the first. Both must have the same splits.",
          {{"FIRST", "RUN", "An id or a name", Option::Required},
           {"SECOND", "RUN", "An id or a name", Option::Required},
           exportOption(),
           {"--classes", "", "Export the table by class, and not by split"}},
          compareTwoRuns,
          exportsFigure};
}

}  // namespace poolbench

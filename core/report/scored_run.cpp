#include "core/report/scored_run.h"

#include <numeric>

#include "core/compute/errors.h"
#include "core/learning/metrics.h"
#include "core/learning/statistics.h"
#include "core/report/run_facts.h"

namespace poolbench {

namespace {

ScoredRun scoreRun(RunRecord record, std::shared_ptr<const Dataset> dataset, RunResult result,
                   std::span<const Split> splits) {
  ScoredRun run{std::move(record),
                std::move(dataset),
                std::move(result),
                testToTrainRatio(splits),
                {},
                {},
                {}};
  const Dataset& data = *run.dataset;
  const std::size_t classes = data.classes.size();
  if (!data.multiLabel) run.confusion.assign(classes, std::vector<int>(classes));
  std::vector<std::vector<double>> scoresOfClass(classes);
  for (int split = 0; split < std::ssize(run.result.splits); ++split) {
    const SplitResult& scored = run.result.splits[split];
    const Scorecard card(data, scored.images, scored.scores);
    for (std::size_t row = 0; row < scored.images.size(); ++row) {
      const Sample& sample = data.samples[scored.images[row]];
      const int predicted = card.predictions()[row];
      const auto scores = std::span(scored.scores).subspan(row * classes, classes);
      run.outcomes.push_back(
          {scored.images[row], split, predicted, isCorrect(data, sample, scores)});
      if (!data.multiLabel) ++run.confusion[sample.labels.front()][predicted];
    }
    auto ofClass = scoresOfClass.begin();
    for (const std::optional<double>& score : card.classScores()) {
      if (score) ofClass->push_back(*score);
      ++ofClass;
    }
  }
  for (const std::vector<double>& scores : scoresOfClass) {
    run.classScores.push_back(scores.empty() ? std::nullopt : std::optional(spreadOf(scores).mean));
  }
  return run;
}

}  // namespace

ScoredRun readScoredRun(const Store& store, RunId id) {
  RunRecord record = store.run(id);
  if (record.status != RunStatus::Done) {
    throw InputError(Text::tr("%1 has no result: its status is \"%2\".")
                         .arg(runTitle(record), statusLabel(record.status)));
  }
  return scoreRun(std::move(record), std::make_shared<const Dataset>(store.dataset(id)),
                  store.result(id), store.splits(id));
}

std::vector<Outcome> confusedImages(const ScoredRun& run, int label, int predicted) {
  std::vector<Outcome> found;
  for (const Outcome& outcome : run.outcomes) {
    if (outcome.predicted != predicted) continue;
    if (run.dataset->samples[outcome.sample].labels.front() == label) found.push_back(outcome);
  }
  return found;
}

Table confusionTable(const ScoredRun& run) {
  Table table{.title = Text::tr("%1: confusion matrix").arg(runTitle(run.record)),
              .columns = {{Text::tr("True class")}},
              .notes = {Text::tr("Test images by predicted class, summed over the splits.")}};
  for (const std::vector<int>& counts : run.confusion) {
    const QString& name = run.dataset->classes[std::ssize(table.rows)];
    table.columns.push_back({name, Column::Kind::Number});
    std::vector<Cell>& row = table.rows.emplace_back(1, Cell{name});
    for (const int count : counts) row.push_back({QString::number(count)});
  }
  return table;
}

Chart confusionChart(const ScoredRun& run) {
  Chart chart{.kind = Chart::Kind::HeatMap,
              .title = Text::tr("%1: confusion matrix").arg(runTitle(run.record)),
              .xLabel = Text::tr("True class"),
              .yLabel = Text::tr("Share of the true class (%)"),
              .categories = run.dataset->classes,
              .shares = true,
              .notes = {Text::tr("The columns are the predicted classes.")}};
  for (const QString& name : run.dataset->classes) chart.series.push_back({name});
  for (std::size_t label = 0; label < run.confusion.size(); ++label) {
    const std::vector<int>& counts = run.confusion[label];
    const double tested = std::accumulate(counts.begin(), counts.end(), 0.0);
    for (std::size_t predicted = 0; predicted < counts.size(); ++predicted) {
      if (counts[predicted] == 0) continue;
      chart.series[predicted].points.push_back(
          {static_cast<double>(label), 100 * counts[predicted] / tested});
    }
  }
  return chart;
}

Chart precisionRecallChart(const std::vector<const ScoredRun*>& runs, int label, int split) {
  Chart chart{.kind = Chart::Kind::Curves,
              .title = runs.front()->dataset->classes[label],
              .xLabel = Text::tr("Recall"),
              .yLabel = Text::tr("Precision")};
  for (const ScoredRun* run : runs) {
    const SplitResult& scored = run->result.splits[split];
    const auto curve = Scorecard(*run->dataset, scored.images, scored.scores).curve(label);
    if (curve.empty()) continue;
    const QString precision = decimalText(100 * elevenPointAveragePrecision(curve));
    Series series{.name = Text::tr("%1, AP %2").arg(runTitle(run->record), precision),
                  .colour = static_cast<int>(chart.series.size())};
    series.points.push_back({0, curve.front().precision});
    for (const PrecisionRecall& point : curve) {
      series.points.push_back({point.recall, point.precision});
    }
    chart.series.push_back(std::move(series));
  }
  chart.notes.append(chart.series.empty()
                         ? Text::tr("No test image has this class.")
                         : Text::tr("The test images of split %1.").arg(split + 1));
  return chart;
}

}  // namespace poolbench

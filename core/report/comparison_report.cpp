#include "core/report/comparison_report.h"

#include "core/compute/errors.h"
#include "core/report/run_facts.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

constexpr int kClassesAtEachEnd = 5;
constexpr int kMaxChartedSplits = 30;

QString pValueText(double p) { return p < 0.001 ? "p < 0.001" : "p = " + decimalText(p, 3); }

Table pairedTable(const Comparison& comparison, const QString& subject) {
  constexpr auto number = Column::Kind::Number;
  return {.columns = {{subject},
                      {runTitle(comparison.first), number},
                      {runTitle(comparison.second), number},
                      {Text::tr("Difference"), number}}};
}

std::vector<Cell> pairedRow(const QString& subject, double first, double second) {
  return {{subject}, {decimalText(first)}, {decimalText(second)}, {signedText(second - first)}};
}

void addChoiceColumn(Table& table, const RunRecord& run, const QStringList& choices) {
  if (choices.isEmpty()) return;
  table.columns.push_back({Text::tr("%1 chose").arg(runTitle(run))});
  qsizetype split = 0;
  for (std::vector<Cell>& row : table.rows) row.push_back({choices.value(split++)});
}

}  // namespace

QString verdictText(const Comparison& comparison) {
  const PairedDifference& difference = comparison.difference;
  if (!difference.resolved()) {
    return Text::tr("Not resolved: the difference of %1 points could be chance.")
        .arg(signedText(difference.mean));
  }
  const QString sentence = difference.mean > 0 ? Text::tr("%1 is better than %2, by %3 points.")
                                               : Text::tr("%1 is worse than %2, by %3 points.");
  return sentence.arg(runTitle(comparison.second), runTitle(comparison.first),
                      decimalText(std::abs(difference.mean)));
}

QString evidenceText(const Comparison& comparison) {
  const PairedDifference& difference = comparison.difference;
  QStringList sentences{Text::tr("95% interval: %1 to %2.")
                            .arg(signedText(difference.low), signedText(difference.high))};
  if (comparison.bootstrapped()) {
    sentences.append(Text::tr("Paired bootstrap over the images of the one split: %1.")
                         .arg(pValueText(difference.p)));
  } else {
    sentences.append(Text::tr("Corrected t-test (Nadeau and Bengio): %1. Plain paired t-test, "
                              "which ignores that splits overlap: %2.")
                         .arg(pValueText(difference.p), pValueText(difference.pUncorrected)));
  }
  for (const RunRecord* run : {&comparison.first, &comparison.second}) {
    if (run->converged) continue;
    sentences.append(Text::tr("The solver did not converge in %1.").arg(runTitle(*run)));
  }
  return sentences.join(' ');
}

QStringList settingChanges(const RunRecord& first, const RunRecord& second) {
  QStringList changes;
  for (const QString& key : differingSettings({&first, &second})) {
    changes.append(QString("%1: %2 → %3")
                       .arg(settingTitle(key), settingOf(first, key), settingOf(second, key)));
  }
  return changes;
}

Table splitTable(const Comparison& comparison) {
  const RunRecord& first = comparison.first;
  const RunRecord& second = comparison.second;
  Table table = pairedTable(comparison, Text::tr("Split"));
  table.title = Text::tr("%1 by split").arg(metricTitle(first.metric));
  for (std::size_t split = 0; split < first.splitScores.size(); ++split) {
    table.rows.push_back(
        pairedRow(QString::number(split + 1), first.splitScores[split], second.splitScores[split]));
  }
  table.rows.push_back(pairedRow(Text::tr("Mean"), first.mean, second.mean));
  addChoiceColumn(table, first, comparison.firstChoices);
  addChoiceColumn(table, second, comparison.secondChoices);
  table.notes = {verdictText(comparison), evidenceText(comparison)};
  return table;
}

Table classTable(const Comparison& comparison) {
  Table table = pairedTable(comparison, Text::tr("Class"));
  table.title = comparison.first.metric == Metric::Accuracy
                    ? Text::tr("Accuracy (%) by class")
                    : Text::tr("Average precision (%) by class");
  for (const ClassChange& change : comparison.classes) {
    table.rows.push_back(
        pairedRow(comparison.dataset->classes[change.label], change.first, change.second));
  }
  return table;
}

Chart differenceChart(const Comparison& comparison) {
  const RunRecord& first = comparison.first;
  const RunRecord& second = comparison.second;
  Chart chart{.kind = Chart::Kind::Points,
              .title = Text::tr("%1 minus %2").arg(runTitle(second), runTitle(first)),
              .yLabel = Text::tr("Difference in points"),
              .zeroLine = true};
  Series series;
  const auto add = [&](const QString& name, double value, double error) {
    series.points.push_back({static_cast<double>(chart.categories.size()), value, error, name});
    chart.categories.append(name);
  };
  const PairedDifference& difference = comparison.difference;
  if (comparison.bootstrapped()) {
    // A bootstrap's interval is not symmetric, so its ends are points of their own.
    add(Text::tr("Lower end"), difference.low, 0);
    add(Text::tr("Difference"), difference.mean, 0);
    add(Text::tr("Upper end"), difference.high, 0);
    chart.notes.append(Text::tr("The ends are those of the bootstrap's 95% interval."));
  } else {
    const int splits = static_cast<int>(first.splitScores.size());
    for (int split = 0; split < std::min(splits, kMaxChartedSplits); ++split) {
      add(Text::tr("Split %1").arg(split + 1), second.splitScores[split] - first.splitScores[split],
          0);
    }
    add(Text::tr("Mean"), difference.mean, difference.high - difference.mean);
    chart.notes.append(
        Text::tr("The bar is the corrected 95% interval of the mean of %1 splits.").arg(splits));
  }
  chart.series.push_back(std::move(series));
  return chart;
}

QString comparisonText(const Comparison& comparison) {
  QStringList changes = settingChanges(comparison.first, comparison.second);
  if (changes.isEmpty()) changes.append(Text::tr("The settings are the same."));
  Table splits = splitTable(comparison);
  const QStringList conclusion = std::exchange(splits.notes, {});
  Table classes = classTable(comparison);
  if (std::ssize(classes.rows) > 2 * kClassesAtEachEnd) {
    classes.title = Text::tr("%1, at both ends").arg(classes.title);
    classes.rows.erase(classes.rows.begin() + kClassesAtEachEnd,
                       classes.rows.end() - kClassesAtEachEnd);
  }
  classes.notes = {Text::tr("Over all splits, %1 fixes %2 predictions and breaks %3.")
                       .arg(runTitle(comparison.second), QString::number(comparison.fixed.size()),
                            QString::number(comparison.broken.size()))};
  classes.notes += conclusion;
  return changes.join('\n') + "\n\n" + formatTable(splits, TableFormat::Text) + '\n' +
         formatTable(classes, TableFormat::Text);
}

}  // namespace poolbench

#include "core/report/word_report.h"

#include <algorithm>
#include <numeric>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

constexpr int kChartedClasses = 8;

}  // namespace

Table wordTable(const VocabularyReport& report, const QStringList& classes) {
  constexpr auto number = Column::Kind::Number;
  Table table{.title = Text::tr("Words"),
              .columns = {{Text::tr("Word"), number},
                          {Text::tr("Gain (bits)"), number},
                          {Text::tr("For class")},
                          {Text::tr("Chi-square"), number},
                          {Text::tr("Images"), number}}};
  for (const WordReport& word : report.words) {
    const auto top = std::ranges::max_element(word.chiSquare);
    table.rows.push_back({{QString::number(table.rows.size() + 1)},
                          {decimalText(word.gain, 3)},
                          {*top > 0 ? classes[top - word.chiSquare.begin()] : QString()},
                          {decimalText(*top, 1)},
                          {QString::number(word.images)}});
  }
  return table;
}

Chart chiSquareChart(const VocabularyReport& report, int word, const QStringList& classes) {
  const std::vector<double>& values = report.words[word].chiSquare;
  std::vector<int> labels(values.size());
  std::iota(labels.begin(), labels.end(), 0);
  std::ranges::stable_sort(labels, std::greater{}, [&](int label) { return values[label]; });
  Chart chart{.title = Text::tr("Word %1 against each class").arg(word + 1),
              .yLabel = Text::tr("Chi-square"),
              .series = {Series()}};
  if (std::ssize(labels) > kChartedClasses) {
    chart.notes.append(
        Text::tr("The highest %1 of %2 classes.").arg(kChartedClasses).arg(labels.size()));
    labels.resize(kChartedClasses);
  }
  for (const int label : labels) {
    chart.series.front().points.push_back(
        {static_cast<double>(chart.categories.size()), values[label], 0, classes[label]});
    chart.categories.append(classes[label]);
  }
  return chart;
}

Table passTable(const VocabularyReport& report) {
  constexpr auto number = Column::Kind::Number;
  Table table{.title = Text::tr("Selection passes"),
              .columns = {{Text::tr("Pass"), number},
                          {Text::tr("Words"), number},
                          {Text::tr("Met the rule"), number},
                          {Text::tr("Kept"), number}}};
  for (const SelectionPass& pass : report.passes) {
    table.rows.push_back({{QString::number(table.rows.size() + 1)},
                          {QString::number(pass.gains.size())},
                          {QString::number(pass.passed.size())},
                          {QString::number(pass.kept.size())}});
  }
  return table;
}

Chart passChart(const VocabularyReport& report, int pass) {
  const SelectionPass& selection = report.passes[pass];
  std::vector<int> becomes(selection.gains.size(), -1);
  for (int next = 0; next < std::ssize(selection.kept); ++next)
    becomes[selection.kept[next]] = next;
  Chart chart{.kind = Chart::Kind::Scatter,
              .title = Text::tr("The words of pass %1").arg(pass + 1),
              .xLabel = Text::tr("Word"),
              .yLabel = Text::tr("Gain (bits)"),
              .series = {{Text::tr("Kept")}, {Text::tr("Dropped"), {}, 1, true}}};
  for (int word = 0; word < std::ssize(becomes); ++word) {
    const bool kept = becomes[word] >= 0;
    const QString label =
        kept ? Text::tr("Word %1, kept as word %2").arg(word + 1).arg(becomes[word] + 1)
             : Text::tr("Word %1, dropped").arg(word + 1);
    chart.series[kept ? 0 : 1].points.push_back({word + 1.0, selection.gains[word], 0, label});
  }
  return chart;
}

}  // namespace poolbench

#include "core/report/run_charts.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

constexpr std::size_t kMaxChartSeries = 16;
constexpr std::size_t kMaxChartBars = 60;
constexpr std::size_t kMaxHeatMapSide = 40;

QString rowLabel(const Pivot& pivot, std::size_t row, qsizetype fromKey) {
  QStringList parts;
  for (qsizetype key = fromKey; key < pivot.rowKeys.size(); ++key) {
    const QString& value = pivot.rows[row][key];
    parts.append(pivot.rowKeys.size() == 1 ? value : describedValue(pivot.rowKeys[key], value));
  }
  return parts.join(", ");
}

QString columnLabel(const Pivot& pivot, qsizetype column) {
  return pivot.columnKey.isEmpty() ? QString()
                                   : describedValue(pivot.columnKey, pivot.columns[column]);
}

QString joinedLabels(QStringList parts) {
  parts.removeAll(QString());
  return parts.join(", ");
}

ChartPoint pointOfRun(const Pivot& pivot, std::size_t row, qsizetype column, double x) {
  const RunRecord& run = *pivot.cells[row][column];
  return {x, run.mean, run.deviation,
          joinedLabels({runTitle(run), rowLabel(pivot, row, 0), columnLabel(pivot, column)})};
}

/// The positions of the `limit` highest scores, in their own order.
std::vector<std::size_t> highestScores(const std::vector<double>& scores, std::size_t limit) {
  std::vector<std::size_t> kept(scores.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::ranges::stable_sort(kept, std::greater{}, [&](std::size_t index) { return scores[index]; });
  kept.resize(std::min(limit, kept.size()));
  std::ranges::sort(kept);
  return kept;
}

void keepBestSeries(Chart& chart, std::size_t limit) {
  std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
  std::vector<double> scores;
  scores.reserve(chart.series.size());
  for (const Series& series : chart.series) {
    scores.push_back(std::ranges::max_element(series.points, {}, &ChartPoint::y)->y);
  }
  std::vector<Series> kept;
  for (const std::size_t index : highestScores(scores, limit)) {
    chart.series[index].colour = static_cast<int>(kept.size());
    kept.push_back(std::move(chart.series[index]));
  }
  if (kept.size() < scores.size()) {
    chart.notes.append(Text::tr("The best %1 of %2 series.").arg(kept.size()).arg(scores.size()));
  }
  chart.series = std::move(kept);
}

void fillRows(Chart& chart, const Pivot& pivot, std::size_t limit) {
  std::vector<double> scores(pivot.rows.size());
  for (std::size_t row = 0; row < scores.size(); ++row) {
    for (const RunRecord* run : pivot.cells[row]) {
      if (run) scores[row] = std::max(scores[row], run->mean);
    }
  }
  const std::vector<std::size_t> rows = highestScores(scores, limit);
  if (rows.size() < scores.size()) {
    chart.notes.append(Text::tr("The best %1 of %2 rows.").arg(rows.size()).arg(scores.size()));
  }
  if (pivot.rowKeys.size() == 1) chart.xLabel = pivotKeyTitle(pivot.rowKeys.first());
  for (const std::size_t row : rows) chart.categories.append(rowLabel(pivot, row, 0));
  for (qsizetype column = 0; column < pivot.columns.size(); ++column) {
    Series& series = chart.series.emplace_back(Series{columnLabel(pivot, column)});
    for (std::size_t place = 0; place < rows.size(); ++place) {
      if (!pivot.cells[rows[place]][column]) continue;
      series.points.push_back(pointOfRun(pivot, rows[place], column, static_cast<double>(place)));
    }
  }
}

/// Values that are not all finite numbers, such as p = 1, 2, inf, are spaced evenly.
void fillLines(Chart& chart, const Pivot& pivot) {
  chart.xLabel = pivotKeyTitle(pivot.rowKeys.value(0));
  const bool numeric = std::ranges::all_of(pivot.rows, [](const QStringList& labels) {
    bool isNumber = false;
    return std::isfinite(labels.value(0).toDouble(&isNumber)) && isNumber;
  });
  std::map<QString, std::size_t> seriesNamed;
  for (std::size_t row = 0; row < pivot.rows.size(); ++row) {
    const QString value = pivot.rows[row].value(0);
    if (!numeric && !chart.categories.endsWith(value)) chart.categories.append(value);
    const double x = numeric ? value.toDouble() : static_cast<double>(chart.categories.size() - 1);
    for (qsizetype column = 0; column < pivot.columns.size(); ++column) {
      if (!pivot.cells[row][column]) continue;
      const QString name = joinedLabels({columnLabel(pivot, column), rowLabel(pivot, row, 1)});
      const auto [entry, added] = seriesNamed.try_emplace(name, chart.series.size());
      if (added) chart.series.push_back({name});
      chart.series[entry->second].points.push_back(pointOfRun(pivot, row, column, x));
    }
  }
}

void fillCosts(Chart& chart, const Pivot& pivot, RunPlot plot) {
  chart.xLabel = plot == RunPlot::Length ? Text::tr("Vector length") : Text::tr("Time (s)");
  for (qsizetype column = 0; column < pivot.columns.size(); ++column) {
    Series& series = chart.series.emplace_back(Series{columnLabel(pivot, column)});
    for (std::size_t row = 0; row < pivot.rows.size(); ++row) {
      const RunRecord* run = pivot.cells[row][column];
      if (!run) continue;
      const double x =
          plot == RunPlot::Length ? static_cast<double>(run->dimensions) : run->totalSeconds();
      series.points.push_back(pointOfRun(pivot, row, column, x));
    }
  }
  if (plot == RunPlot::Time) {
    chart.notes.append(Text::tr("A run's time leaves out whatever it found in the cache."));
  }
}

bool spansDecades(const Chart& chart) {
  double low = HUGE_VAL;
  double high = 0;
  for (const Series& series : chart.series) {
    for (const ChartPoint& point : series.points) {
      low = std::min(low, point.x);
      high = std::max(high, point.x);
    }
  }
  return chart.categories.isEmpty() && low > 0 && high >= 16 * low;
}

}  // namespace

const QStringList& runPlotKeys() {
  static const QStringList keys{"bars", "points", "lines", "heatmap", "length", "time"};
  return keys;
}

RunPlot runPlotNamed(const QString& key) {
  const qsizetype index = runPlotKeys().indexOf(key.toLower());
  if (index < 0) {
    throw InputError(
        Text::tr("There is no plot \"%1\". The plots are: %2.").arg(key, runPlotKeys().join(", ")));
  }
  return static_cast<RunPlot>(index);
}

Chart pivotChart(const Pivot& pivot, RunPlot plot) {
  Chart chart{.title = pivot.title, .yLabel = pivot.metric, .notes = pivot.notes};
  switch (plot) {
    case RunPlot::Bars:
    case RunPlot::Points:
      chart.kind = plot == RunPlot::Bars ? Chart::Kind::Bars : Chart::Kind::Points;
      fillRows(chart, pivot,
               kMaxChartBars / std::clamp<std::size_t>(pivot.columns.size(), 2, kMaxChartSeries));
      break;
    case RunPlot::HeatMap:
      chart.kind = Chart::Kind::HeatMap;
      fillRows(chart, pivot, kMaxHeatMapSide);
      break;
    case RunPlot::Lines:
      chart.kind = Chart::Kind::Lines;
      fillLines(chart, pivot);
      break;
    case RunPlot::Length:
    case RunPlot::Time:
      chart.kind = Chart::Kind::Scatter;
      fillCosts(chart, pivot, plot);
      break;
  }
  keepBestSeries(chart, plot == RunPlot::HeatMap ? kMaxHeatMapSide : kMaxChartSeries);
  chart.logarithmicX = spansDecades(chart);
  const bool errorBars = std::ranges::any_of(chart.series, [](const Series& series) {
    return std::ranges::any_of(series.points, [](auto& point) { return point.error > 0; });
  });
  if (errorBars && plot != RunPlot::HeatMap) {
    chart.notes.prepend(Text::tr("Mean and standard deviation over the splits."));
  }
  return chart;
}

}  // namespace poolbench

#include "core/report/reproduction_report.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/report/run_facts.h"

namespace poolbench {
namespace {

bool hasScore(const RunRecord* run) { return run && run->status == RunStatus::Done; }

QString reproductionTitle(const Reproduction& plan) {
  return QString("%1 (%2)").arg(plan.table.title, plan.dataset);
}

QString reproductionMetric(const Reproduction& plan) {
  return metricTitle(plan.multiLabel ? Metric::MeanAveragePrecision : Metric::Accuracy);
}

/// As the paper writes it, such as "42K".
QString lengthOfOneChannel(const RunRecord& run) {
  const std::int64_t length =
      run.dimensions / (settingOf(run, "descriptors.channels").count('+') + 1);
  return length % 1024 == 0 ? QString::number(length / 1024) + 'K' : QString::number(length);
}

QString remarkOn(const RunRecord* run) {
  if (!run || run->id == 0) return {};
  if (!hasScore(run)) return statusLabel(run->status);
  return run->converged ? QString() : Text::tr("not converged");
}

/// The row's first `count` labels, such as "LLC, global, p = 2".
QString labelOfRow(const Reproduction& plan, const ReproductionRow& row, qsizetype count) {
  QStringList parts;
  for (qsizetype index = 0; index < count; ++index) {
    if (row.labels[index].isEmpty()) continue;
    parts.append((plan.headings[index] == "p" ? "p = " : "") + row.labels[index]);
  }
  return parts.join(", ");
}

}  // namespace

std::vector<const RunRecord*> runsByRow(const Reproduction& plan, std::span<const RunRecord> runs) {
  std::vector<const RunRecord*> found;
  found.reserve(plan.rows.size());
  std::size_t next = 0;
  for (const ReproductionRow& row : plan.rows) {
    found.push_back(row.settings && next < runs.size() ? &runs[next++] : nullptr);
  }
  return found;
}

Table reproductionTable(const Reproduction& plan, std::span<const RunRecord> runs) {
  constexpr auto number = Column::Kind::Number;
  const std::vector<const RunRecord*> ours = runsByRow(plan, runs);
  Table table{.title = reproductionTitle(plan), .notes = plan.notes};
  table.rows.resize(plan.rows.size());
  const auto addColumn = [&](const Column& column, auto cellOf) {
    table.columns.push_back(column);
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
      table.rows[row].push_back(cellOf(plan.rows[row], ours[row]));
    }
  };

  for (qsizetype index = 0; index < plan.headings.size(); ++index) {
    addColumn({plan.headings[index]}, [&](auto& row, auto*) { return Cell{row.labels[index]}; });
  }
  if (plan.table.kind == PaperTable::Kind::Layouts) {
    addColumn({Text::tr("Length"), number},
              [](auto&, auto* run) { return Cell{hasScore(run) ? lengthOfOneChannel(*run) : ""}; });
  }
  addColumn({reproductionMetric(plan), number},
            [](auto&, auto* run) { return run ? scoreCell(*run) : Cell(); });
  if (std::ranges::any_of(plan.rows, [](auto& row) { return row.printed.has_value(); })) {
    addColumn({Text::tr("Printed"), number}, [](auto& row, auto*) {
      return row.printed ? Cell{row.printed->mean, row.printed->deviation} : Cell();
    });
  }
  if (std::ranges::any_of(plan.rows, [](auto& row) { return row.printed && row.comparable; })) {
    addColumn({Text::tr("Difference"), number}, [](auto& row, auto* run) {
      if (!row.printed || !row.comparable || !hasScore(run)) return Cell();
      return Cell{signedText(run->mean - row.printed->mean.toDouble())};
    });
  }
  if (std::ranges::any_of(ours, [](auto* run) { return !remarkOn(run).isEmpty(); })) {
    addColumn({Text::tr("Status")}, [](auto&, auto* run) { return Cell{remarkOn(run)}; });
  }
  return table;
}

Chart reproductionChart(const Reproduction& plan, std::span<const RunRecord> runs) {
  const bool lines = plan.table.kind == PaperTable::Kind::Coefficients ||
                     plan.table.kind == PaperTable::Kind::Dictionaries;
  Chart chart{.kind = lines ? Chart::Kind::Lines : Chart::Kind::Points,
              .title = reproductionTitle(plan),
              .xLabel = lines ? plan.headings.last() : QString(),
              .yLabel = reproductionMetric(plan),
              .logarithmicX = lines,
              .notes = plan.notes};
  const auto add = [&](Series series, const ChartPoint& point) {
    const auto found = std::ranges::find(chart.series, series.name, &Series::name);
    (found == chart.series.end() ? chart.series.emplace_back(std::move(series)) : *found)
        .points.push_back(point);
  };

  const std::vector<const RunRecord*> ours = runsByRow(plan, runs);
  QStringList groups;
  for (std::size_t index = 0; index < plan.rows.size(); ++index) {
    const ReproductionRow& row = plan.rows[index];
    const QString label = labelOfRow(plan, row, row.labels.size());
    const QString group = lines ? labelOfRow(plan, row, row.labels.size() - 1) : Text::tr("Ours");
    if (!groups.contains(group)) groups.append(group);
    if (!lines) chart.categories.append(label);
    const int colour = static_cast<int>(groups.indexOf(group));
    const double x = lines ? row.labels.last().toDouble() : static_cast<double>(index);
    if (hasScore(ours[index])) {
      add({group, {}, colour}, {x, ours[index]->mean, ours[index]->deviation, label});
    }
    if (!row.printed) continue;
    add({lines ? Text::tr("%1, printed").arg(group) : Text::tr("Printed"),
         {},
         lines ? colour : 1,
         true},
        {x, row.printed->mean.toDouble(), row.printed->deviation.toDouble(), label});
  }
  return chart;
}

}  // namespace poolbench

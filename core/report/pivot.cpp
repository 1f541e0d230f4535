#include "core/report/pivot.h"

#include <QHash>
#include <algorithm>
#include <map>
#include <set>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

constexpr const char* kRunAxis = "run";

/// Runs sorted into numbered groups.
struct Grouping {
  std::vector<int> ofRun;
  int count = 0;

  template <class Value>
  static Grouping by(const std::vector<Value>& values) {
    std::map<Value, int> numbers;
    for (const Value& value : values) numbers.try_emplace(value);
    Grouping grouping;
    for (auto& entry : numbers) entry.second = grouping.count++;
    for (const Value& value : values) grouping.ofRun.push_back(numbers[value]);
    return grouping;
  }

  Grouping splitBy(const Grouping& other) const {
    std::vector<std::int64_t> pairs(ofRun.size());
    for (std::size_t run = 0; run < pairs.size(); ++run) {
      pairs[run] = std::int64_t{ofRun[run]} * other.count + other.ofRun[run];
    }
    return by(pairs);
  }

  bool determines(const Grouping& other) const { return splitBy(other).count == count; }
};

/// One key's value in each run.
struct Facet {
  QString key;
  QStringList values;
  Grouping groups;
};

/// A folder that was edited between runs is another dataset under the same name.
QStringList datasetLabels(const RunRefs& runs) {
  std::map<QString, std::set<Digest>> versions;
  for (const RunRecord* run : runs) versions[run->datasetName].insert(run->fingerprint);
  QStringList labels;
  for (const RunRecord* run : runs) {
    labels.append(datasetTitle(run->datasetName, run->synthetic));
    if (versions[run->datasetName].size() > 1)
      labels.last() += ' ' + run->fingerprint.hex().left(6);
  }
  return labels;
}

Facet facetOf(const RunRefs& runs, const QString& key) {
  QStringList values;
  if (key == kDatasetAxis) {
    values = datasetLabels(runs);
  } else {
    for (const RunRecord* run : runs) {
      values.append(key == kRunAxis ? QString::number(run->id) : settingOf(*run, key));
    }
  }
  QHash<QString, ValueRank> known;
  std::vector<ValueRank> ranks;
  for (const QString& value : std::as_const(values)) {
    if (!known.contains(value)) known.insert(value, {valueRank(key, value).first, value});
    ranks.push_back(known[value]);
  }
  return {key, values, Grouping::by(ranks)};
}

/// Those with the most values first. Among equals the encoding leads, since it explains the rest.
std::vector<Facet> varyingFacets(const RunRefs& runs) {
  std::vector<Facet> facets;
  for (const QString& key : pivotKeys(runs)) facets.push_back(facetOf(runs, key));
  std::ranges::stable_sort(facets, std::greater{}, [](const Facet& facet) {
    return std::tuple(facet.key == kDatasetAxis, facet.key == "encoding.method",
                      facet.groups.count);
  });
  return facets;
}

QString checkedPivotKey(const QString& key, const std::vector<Facet>& facets) {
  const bool stored = std::ranges::find(facets, key, &Facet::key) != facets.end();
  return key.isEmpty() || key == kDatasetAxis || stored ? key : settingSpec(key).key;
}

}  // namespace

QStringList pivotKeys(const RunRefs& runs) {
  const RunRefs finished = finishedOnly(runs);
  QStringList keys = differingSettings(finished);
  QStringList datasets = datasetLabels(finished);
  datasets.removeDuplicates();
  if (datasets.size() > 1) keys.prepend(kDatasetAxis);
  return keys;
}

QString pivotKeyTitle(const QString& key) {
  if (key == kDatasetAxis) return Text::tr("Dataset");
  return key == kRunAxis ? Text::tr("Run") : settingTitle(key);
}

PivotAxes suggestedAxes(const RunRefs& runs) {
  std::vector<Facet> facets = varyingFacets(finishedOnly(runs));
  if (facets.empty()) return {};
  std::ranges::stable_sort(facets, std::greater{}, [](auto& facet) { return facet.groups.count; });
  const Facet& rows = facets.front();
  const auto columns = std::ranges::find_if(facets, [&](const Facet& facet) {
    return facet.groups.count <= kMaxPivotColumns && !rows.groups.determines(facet.groups);
  });
  return {rows.key, columns == facets.end() ? QString() : columns->key};
}

Pivot makePivot(const RunRefs& allRuns, const PivotAxes& axes) {
  const RunRefs runs = finishedOnly(allRuns);
  const std::vector<Facet> facets = varyingFacets(runs);
  const Facet first = facetOf(runs, checkedPivotKey(axes.rows, facets));
  const Facet across = facetOf(runs, checkedPivotKey(axes.columns, facets));
  if (!first.key.isEmpty() && first.key == across.key) {
    throw InputError(Text::tr("The rows and the columns need two different settings."));
  }
  if (across.groups.count > kMaxPivotColumns) {
    throw InputError(Text::tr("%1 has more than %2 values. Use it for the rows.")
                         .arg(pivotKeyTitle(across.key), QString::number(kMaxPivotColumns)));
  }

  std::vector<Facet> down;
  if (!first.key.isEmpty()) down.push_back(first);
  Grouping rows = first.groups;
  QStringList withRows;
  QStringList withColumns;
  for (const Facet& facet : facets) {
    if (facet.key == first.key || facet.key == across.key) continue;
    // The dataset is never a mere note: a change of it would pass for the effect of a setting.
    const bool mayBeNote = facet.key != kDatasetAxis;
    if (mayBeNote && rows.determines(facet.groups)) {
      withRows.append(pivotKeyTitle(facet.key));
    } else if (mayBeNote && across.groups.determines(facet.groups)) {
      withColumns.append(pivotKeyTitle(facet.key));
    } else {
      rows = rows.splitBy(facet.groups);
      down.push_back(facet);
    }
  }
  // Runs with equal settings still differ if another version computed them.
  const bool crowded = rows.splitBy(across.groups).count < std::ssize(runs);
  if (crowded || (down.empty() && across.key.isEmpty())) {
    down.push_back(facetOf(runs, kRunAxis));
    rows = rows.splitBy(down.back().groups);
  }

  Pivot pivot;
  const Facet datasets = facetOf(runs, kDatasetAxis);
  pivot.title = datasets.groups.count == 1 ? datasets.values.first() : Text::tr("Runs");
  pivot.metric = metricTitle(runs);
  for (const Facet& facet : down) pivot.rowKeys.append(facet.key);
  pivot.columnKey = across.key;
  pivot.rows.resize(rows.count);
  pivot.columns.resize(across.groups.count);
  pivot.cells.assign(rows.count, RunRefs(across.groups.count));
  for (int run = 0; run < std::ssize(runs); ++run) {
    QStringList& labels = pivot.rows[rows.ofRun[run]];
    labels.clear();
    for (const Facet& facet : down) labels.append(facet.values[run]);
    pivot.columns[across.groups.ofRun[run]] = across.values[run];
    pivot.cells[rows.ofRun[run]][across.groups.ofRun[run]] = runs[run];
  }
  if (!withRows.isEmpty()) {
    pivot.notes.append(Text::tr("The rows also differ in: %1.").arg(withRows.join(", ")));
  }
  if (!withColumns.isEmpty()) {
    pivot.notes.append(
        Text::tr("The runs in a row also differ in: %1.").arg(withColumns.join(", ")));
  }
  if (!std::ranges::all_of(runs, &RunRecord::converged)) {
    pivot.notes.append(Text::tr("The solver did not converge in some of these runs."));
  }
  return pivot;
}

Table pivotTable(const Pivot& pivot) {
  Table table{.title = pivot.title + ": " + pivot.metric, .notes = pivot.notes};
  for (const QString& key : pivot.rowKeys) {
    table.columns.push_back({pivotKeyTitle(key), Column::Kind::Text, key});
  }
  for (const QStringList& labels : pivot.rows) {
    std::vector<Cell>& row = table.rows.emplace_back();
    for (const QString& label : labels) row.push_back({label});
  }
  for (qsizetype column = 0; column < pivot.columns.size(); ++column) {
    const QString& key = pivot.columnKey;
    table.columns.push_back(
        {key.isEmpty() ? pivot.metric : describedValue(key, pivot.columns[column]),
         Column::Kind::Number});
    double best = 0;
    for (const RunRefs& cells : pivot.cells) {
      if (cells[column]) best = std::max(best, cells[column]->mean);
    }
    const bool comparable = pivot.rows.size() > 1 && !pivot.rowKeys.contains(kDatasetAxis);
    for (std::size_t row = 0; row < pivot.rows.size(); ++row) {
      const RunRecord* run = pivot.cells[row][column];
      table.rows[row].push_back(run ? scoreCell(*run) : Cell());
      table.rows[row].back().best = comparable && run && run->mean == best;
    }
  }
  return table;
}

}  // namespace poolbench

#include "core/store/run_rows.h"

#include <algorithm>
#include <charconv>

#include "core/store/claimant.h"
#include "core/store/result_rows.h"

namespace poolbench {
namespace {

/// Every key and value, read once so that all runs share the text.
class SettingDictionary {
 public:
  explicit SettingDictionary(Database& database) {
    QSqlQuery rows = database.run("SELECT id, key, value FROM setting_values ORDER BY key");
    while (database.next(rows)) {
      placeOfId_.insert(rows.value(0).toInt(), pairs_.size());
      pairs_.emplace_back(rows.value(1).toString(), rows.value(2).toString());
    }
  }

  /// From ids joined by commas.
  SettingValues values(const QByteArray& ids) const {
    std::vector<std::size_t> places;
    for (const char* next = ids.begin(); next < ids.end(); ++next) {
      int id = 0;
      next = std::from_chars(next, ids.end(), id).ptr;
      places.push_back(placeOfId_.value(id));
    }
    // In the order of the keys, each insertion takes one comparison.
    std::ranges::sort(places);
    SettingValues settings;
    for (const std::size_t place : places) settings.insert(settings.end(), pairs_.at(place));
    return settings;
  }

 private:
  QHash<int, std::size_t> placeOfId_;
  std::vector<SettingValues::value_type> pairs_;
};

QHash<RunId, RunStatus> liveClaims(Database& database) {
  QHash<QString, bool> alive;
  QHash<RunId, RunStatus> statuses;
  QSqlQuery rows = database.run("SELECT run, claimant, running FROM claims ORDER BY running");
  while (database.next(rows)) {
    const QString token = rows.value(1).toString();
    if (!alive.contains(token)) alive[token] = Claimant::alive(database.path(), token);
    if (!alive[token]) continue;
    statuses[rows.value(0).toLongLong()] =
        rows.value(2).toBool() ? RunStatus::Running : RunStatus::Queued;
  }
  return statuses;
}

/// For each set of splits, a record with only the dataset filled in.
QHash<qlonglong, RunRecord> datasetFields(Database& database) {
  QHash<qlonglong, RunRecord> records;
  QSqlQuery rows = database.run(
      "SELECT split_sets.id, name, source, benchmark, synthetic, fingerprint, multi_label "
      "FROM split_sets JOIN datasets ON datasets.id = dataset");
  while (database.next(rows)) {
    RunRecord& run = records[rows.value(0).toLongLong()];
    run.datasetName = rows.value(1).toString();
    run.datasetSource = rows.value(2).toString();
    run.benchmark = rows.value(3).toString();
    run.synthetic = rows.value(4).toBool();
    run.fingerprint = digestFromHex(rows.value(5).toString());
    run.metric = rows.value(6).toBool() ? Metric::MeanAveragePrecision : Metric::Accuracy;
  }
  return records;
}

QDateTime timeFromColumn(const QVariant& milliseconds) {
  static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
  return epoch.addMSecs(milliseconds.toLongLong());
}

}  // namespace

std::vector<RunRecord> readRuns(Database& database, const QString& condition) {
  const SettingDictionary dictionary(database);
  const QHash<RunId, RunStatus> claims = liveClaims(database);
  const QHash<qlonglong, RunRecord> datasets = datasetFields(database);
  QSqlQuery rows = database.run(
      "SELECT split_set, id, identity, splits_digest, name, note, error, tried, version, created, "
      "queue_position, (SELECT CAST(group_concat(setting) AS BLOB) FROM run_settings "
      "WHERE run = runs.id), state, finished, seconds, dimensions, mean, deviation, split_scores, "
      "converged FROM runs WHERE deleted IS NULL AND (" +
      condition + ") ORDER BY id");
  std::vector<RunRecord> runs;
  while (database.next(rows)) {
    int column = 0;
    const auto next = [&] { return rows.value(column++); };
    RunRecord& run = runs.emplace_back(datasets.value(next().toLongLong()));
    run.id = next().toLongLong();
    run.identity = digestFromHex(next().toString());
    run.splitsDigest = digestFromHex(next().toString());
    run.name = next().toString();
    run.note = next().toString();
    run.error = next().toString();
    run.tried = next().toInt();
    run.version = next().toString();
    run.created = timeFromColumn(next());
    run.queuePosition = next().toLongLong();
    run.settings = dictionary.values(next().toByteArray());
    const QString state = next().toString();
    if (state != u"done") {
      run.status =
          state == u"failed" ? RunStatus::Failed : claims.value(run.id, RunStatus::Interrupted);
      continue;
    }
    run.status = RunStatus::Done;
    run.finished = timeFromColumn(next());
    run.seconds = secondsFromColumn(next());
    run.dimensions = next().toLongLong();
    run.mean = realFromColumn(next());
    run.deviation = realFromColumn(next());
    run.splitScores = fromBlob<double>(next());
    run.converged = next().toBool();
  }
  return runs;
}

QString idList(std::span<const RunId> ids) {
  QStringList numbers;
  for (const RunId id : ids) numbers << QString::number(id);
  return '(' + numbers.join(',') + ')';
}

RunWriter::RunWriter(Database& database)
    : database_(database),
      insertRun_(database.prepare(
          "INSERT INTO runs (identity, split_set, splits_digest, name, note, tried, version, "
          "created) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")),
      insertSetting_(database.prepare("INSERT INTO run_settings VALUES (?, ?)")) {}

RunId RunWriter::add(const RunRecord& run, std::int64_t splitSet) {
  database_.execute(
      insertRun_, {run.identity.hex(), sqlId(splitSet), run.splitsDigest.hex(), run.name, run.note,
                   run.tried, run.version, run.created.toMSecsSinceEpoch()});
  const QVariant id = insertRun_.lastInsertId();
  for (const auto& [key, value] : run.settings) {
    database_.execute(insertSetting_, {id, sqlId(settingId(key, value))});
  }
  return id.toLongLong();
}

std::int64_t RunWriter::settingId(const QString& key, const QString& value) {
  std::int64_t& id = settingIds_[{key, value}];
  if (id == 0) {
    const QVariantList pair{key, value};
    database_.run("INSERT OR IGNORE INTO setting_values VALUES (NULL, ?, ?)", pair);
    id = database_.integer("SELECT id FROM setting_values WHERE key = ? AND value = ?", pair)
             .value_or(0);
  }
  return id;
}

}  // namespace poolbench

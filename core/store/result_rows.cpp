#include "core/store/result_rows.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

#include "core/learning/statistics.h"

namespace poolbench {
namespace {

QString jsonColumn(const QJsonObject& json) {
  return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

}  // namespace

void writeResult(Database& database, RunId id, const std::vector<Split>& splits,
                 const RunResult& result, const QDateTime& finished, const QString& version) {
  QSqlQuery insert = database.prepare("INSERT INTO split_results VALUES (?, ?, ?, ?, ?, ?, ?)");
  std::vector<double> scores;
  for (const SplitResult& split : result.splits) {
    const int position = static_cast<int>(scores.size());
    QJsonObject chosen;
    for (const auto& [key, value] : split.chosen) chosen[key] = value;
    // NULL stands for the split's test images, which are stored once for a whole sweep.
    const QVariant images =
        split.images == splits.at(position).test ? QVariant() : QVariant(toBlob(split.images));
    database.execute(insert, {sqlId(id), position, split.accuracy, split.converged,
                              jsonColumn(chosen), images, toBlob(split.scores)});
    scores.push_back(split.accuracy);
  }

  QJsonObject seconds;
  for (int stage = 0; stage < kStageCount; ++stage) {
    seconds[stageKey(static_cast<Stage>(stage))] = result.seconds[stage];
  }
  const Spread spread = spreadOf(scores);
  database.run(
      "UPDATE runs SET state = 'done', error = '', finished = ?, version = ?, seconds = ?, "
      "dimensions = ?, mean = ?, deviation = ?, split_scores = ?, converged = ? WHERE id = ?",
      {finished.toMSecsSinceEpoch(), version, jsonColumn(seconds), sqlId(result.dimensions),
       spread.mean, spread.deviation, toBlob(scores),
       std::ranges::all_of(result.splits, &SplitResult::converged), sqlId(id)});
  database.run("DELETE FROM claims WHERE run = ?", {sqlId(id)});
}

std::vector<SplitResult> readSplitResults(Database& database, RunId id,
                                          const std::vector<Split>& splits) {
  QSqlQuery rows = database.run(
      "SELECT images IS NULL, images, scores, score, converged, chosen FROM split_results "
      "WHERE run = ? ORDER BY position",
      {sqlId(id)});
  std::vector<SplitResult> results;
  while (database.next(rows)) {
    SplitResult split{
        rows.value(0).toBool() ? splits.at(results.size()).test : fromBlob<int>(rows.value(1)),
        fromBlob<float>(rows.value(2)), realFromColumn(rows.value(3)), rows.value(4).toBool()};
    const QJsonObject chosen = QJsonDocument::fromJson(rows.value(5).toByteArray()).object();
    for (const QString& key : chosen.keys()) split.chosen[key] = chosen[key].toString();
    results.push_back(std::move(split));
  }
  return results;
}

StageSeconds secondsFromColumn(const QVariant& column) {
  const QJsonObject object = QJsonDocument::fromJson(column.toByteArray()).object();
  StageSeconds seconds{};
  for (int stage = 0; stage < kStageCount; ++stage) {
    seconds[stage] = object[stageKey(static_cast<Stage>(stage))].toDouble();
  }
  return seconds;
}

double realFromColumn(const QVariant& column) {
  return column.isNull() ? qQNaN() : column.toDouble();
}

}  // namespace poolbench

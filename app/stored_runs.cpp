#include "app/stored_runs.h"

#include "core/learning/metrics.h"
#include "core/report/search_choices.h"

namespace poolbench {
namespace {

RunId runNamed(const Store& store, const QString& word) {
  bool numeric = false;
  if (const RunId id = word.toLongLong(&numeric); numeric) return id;
  QStringList ids;
  for (const RunRecord& run : store.runs()) {
    if (run.name == word) ids << QString::number(run.id);
  }
  if (ids.size() == 1) return ids.first().toLongLong();
  if (ids.isEmpty()) throw InputError(QString("No run is named \"%1\".").arg(word));
  throw InputError(QString("Runs %1 are all named \"%2\": give an id.").arg(ids.join(", "), word));
}

QJsonArray pathsJson(const Dataset& dataset, const std::vector<int>& samples) {
  QJsonArray paths;
  for (const int sample : samples) paths << dataset.samples.at(sample).path;
  return paths;
}

}  // namespace

std::vector<RunId> runsNamed(const Store& store, const QStringList& words) {
  std::vector<RunId> ids;
  for (const QString& word : words) ids.push_back(runNamed(store, word));
  return ids;
}

QStringList searchNotes(const Store& store, const RunRefs& runs) {
  QStringList notes;
  for (const RunRecord* run : runs) {
    if (searched(*run)) notes += choiceNotes(*run, store.result(run->id));
  }
  return notes;
}

QJsonObject settingsJson(const SettingValues& settings) {
  QJsonObject json;
  for (const auto& [key, value] : settings) json[key] = value;
  return json;
}

QJsonObject secondsJson(const StageSeconds& seconds, double total) {
  QJsonObject json{{"total", total}};
  for (int stage = 0; stage < kStageCount; ++stage)
    json[stageKey(static_cast<Stage>(stage))] = seconds[stage];
  return json;
}

QJsonObject runJson(const RunRecord& run) {
  QJsonArray splits;
  for (const double score : run.splitScores) splits << score;
  const auto ifDone = [&](const QJsonValue& value) {
    return run.status == RunStatus::Done ? value : QJsonValue();
  };
  return {{"id", static_cast<qint64>(run.id)},
          {"identity", run.identity.hex()},
          {"name", run.name},
          {"note", run.note},
          {"status", statusKey(run.status)},
          {"error", run.error},
          {"dataset", QJsonObject{{"name", run.datasetName},
                                  {"source", run.datasetSource},
                                  {"benchmark", run.benchmark},
                                  {"synthetic", run.synthetic},
                                  {"fingerprint", run.fingerprint.hex()}}},
          {"splits_digest", run.splitsDigest.hex()},
          {"settings", settingsJson(run.settings)},
          {"tried", run.tried},
          {"version", run.version},
          {"created", run.created.toUTC().toString(Qt::ISODate)},
          {"metric", metricKey(run.metric)},
          {"splits", splits},
          {"mean", ifDone(run.mean)},
          {"std", ifDone(run.deviation)},
          {"dimensions", ifDone(static_cast<qint64>(run.dimensions))},
          {"converged", ifDone(run.converged)},
          {"seconds", ifDone(secondsJson(run.seconds, run.totalSeconds()))}};
}

QJsonArray runsJson(const RunRefs& runs) {
  QJsonArray json;
  for (const RunRecord* run : runs) json << runJson(*run);
  return json;
}

QJsonArray splitDetailsJson(const Store& store, RunId id) {
  const Dataset dataset = store.dataset(id);
  const std::vector<Split> splits = store.splits(id);
  const std::size_t classes = dataset.classes.size();
  QJsonArray json;
  for (const SplitResult& result : store.result(id).splits) {
    QJsonArray predictions;
    for (std::size_t i = 0; i < result.images.size(); ++i) {
      const Sample& sample = dataset.samples.at(result.images[i]);
      QJsonObject image = predictionJson(sample.path, dataset.classes,
                                         std::span(result.scores).subspan(i * classes, classes));
      QJsonArray truth;
      for (const int label : sample.labels) truth << dataset.classes[label];
      image["truth"] = truth;
      predictions << image;
    }
    const Split& split = splits.at(json.size());
    json << QJsonObject{{"score", result.accuracy},
                        {"converged", result.converged},
                        {"chosen", settingsJson(result.chosen)},
                        {"train", pathsJson(dataset, split.train)},
                        {"validation", pathsJson(dataset, split.validation)},
                        {"predictions", predictions}};
  }
  return json;
}

QJsonObject predictionJson(const QString& path, const QStringList& classes,
                           std::span<const float> scores) {
  QJsonObject byClass;
  for (qsizetype label = 0; label < classes.size(); ++label)
    byClass[classes[label]] = scores[label];
  return {{"path", path}, {"label", classes[bestClass(scores)]}, {"scores", byClass}};
}

}  // namespace poolbench

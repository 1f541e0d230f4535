#include "app/commands/commands.h"
#include "app/saved_models.h"
#include "app/stored_runs.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

QStringList classesPresent(const Model& model, const Prediction& prediction) {
  QStringList present;
  for (qsizetype label = 0; label < model.classes().size(); ++label) {
    if (prediction.scores[label] > 0) present << model.classes()[label];
  }
  return present;
}

void predictImages(Invocation& invocation) {
  const QString exported =
      invocation.arguments().has("--export") ? invocation.outputPath("--export") : QString();
  if (!exported.isEmpty()) requireTableFormat(exported);
  const ModelInputs inputs = modelInputs(invocation);
  const Model& model = inputs.model;
  const Dataset& images = inputs.images;
  const std::vector<Prediction> predictions = model.predict(images, invocation.job());

  Table table{.columns = {{"Image"}, {"Class"}, {"Score", Column::Kind::Number}}};
  if (model.multiLabel()) table.columns.push_back({"Scores above 0"});
  QJsonArray json;
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    const Prediction& prediction = predictions[i];
    const QString& path = images.samples[i].path;
    QJsonObject image = predictionJson(path, model.classes(), prediction.scores);
    table.rows.push_back({{path},
                          {model.classes()[prediction.label]},
                          {decimalText(prediction.scores[prediction.label], 3)}});
    if (model.multiLabel()) {
      const QStringList present = classesPresent(model, prediction);
      image["labels"] = QJsonArray::fromStringList(present);
      table.rows.back().push_back({present.join(", ")});
    }
    json << image;
  }
  invocation.print({{"predictions", json}, {"skipped", skippedJson(images.skipped)}},
                   formatTable(table, TableFormat::Text));
  if (exported.isEmpty()) return;
  saveTable(exported, table);
  invocation.note("Wrote " + exported);
}

}  // namespace

Command predictCommand() {
  std::vector<Option> options = modelInputOptions();
  options.push_back({"--export", "FILE", "Also write the table (.csv, .md, .tex, .txt)"});
  return {"predict", "Classify images with a saved model",
          "A score is an SVM's decision value, not a probability.", options, predictImages};
}

}  // namespace poolbench

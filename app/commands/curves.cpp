#include "app/commands/commands.h"
#include "app/export.h"
#include "app/outputs.h"
#include "app/stored_runs.h"
#include "core/learning/metrics.h"
#include "core/report/comparison.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

struct ClassCurve {
  const RunRecord* run;
  QString name;
  std::vector<PrecisionRecall> points;

  double averagePrecision() const { return 100 * elevenPointAveragePrecision(points); }
};

/// Of every class that is tested, if `only` is negative.
std::vector<ClassCurve> classCurves(const std::vector<ScoredRun>& runs, int only, int split) {
  std::vector<ClassCurve> curves;
  for (const ScoredRun& run : runs) {
    const SplitResult& scored = run.result.splits[split];
    const Scorecard card(*run.dataset, scored.images, scored.scores);
    for (int label = 0; label < run.dataset->classes.size(); ++label) {
      if (only >= 0 && label != only) continue;
      ClassCurve curve{&run.record, run.dataset->classes[label], card.curve(label)};
      if (!curve.points.empty()) curves.push_back(std::move(curve));
    }
  }
  return curves;
}

Table curvePointTable(const std::vector<ClassCurve>& curves) {
  constexpr auto number = Column::Kind::Number;
  Table table{.columns = {{"Run", number}, {"Class"}, {"Recall", number}, {"Precision", number}}};
  for (const ClassCurve& curve : curves) {
    for (const PrecisionRecall& point : curve.points) {
      table.rows.push_back({{QString::number(curve.run->id)},
                            {curve.name},
                            {decimalText(point.recall, 6)},
                            {decimalText(point.precision, 6)}});
    }
  }
  return table;
}

QString curvesText(const std::vector<ClassCurve>& curves, int split) {
  constexpr auto number = Column::Kind::Number;
  Table table{.title = QString("The test images of split %1").arg(split + 1),
              .columns = {{"Run", number}, {"Class"}, {"Average precision (%)", number}}};
  table.rows.reserve(curves.size());
  for (const ClassCurve& curve : curves) {
    table.rows.push_back(
        {{QString::number(curve.run->id)}, {curve.name}, {decimalText(curve.averagePrecision())}});
  }
  return formatTable(table, TableFormat::Text);
}

QJsonObject curvesJson(const std::vector<ClassCurve>& curves) {
  QJsonArray json;
  for (const ClassCurve& curve : curves) {
    QJsonArray recall;
    QJsonArray precision;
    for (const PrecisionRecall& point : curve.points) {
      recall << point.recall;
      precision << point.precision;
    }
    json << QJsonObject{{"run", static_cast<qint64>(curve.run->id)},
                        {"class", curve.name},
                        {"average_precision", curve.averagePrecision()},
                        {"recall", recall},
                        {"precision", precision}};
  }
  return {{"curves", json}};
}

std::vector<ScoredRun> pairedRuns(const Store& store, const QStringList& names) {
  std::vector<ScoredRun> runs;
  runs.reserve(names.size());
  for (const RunId id : runsNamed(store, names)) {
    runs.push_back(readScoredRun(store, id));
    const QString obstacle = pairingObstacle(runs.front(), runs.back());
    if (!obstacle.isEmpty()) throw InputError(obstacle);
  }
  return runs;
}

void reportCurves(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  checkExport(invocation);
  if (exportsFigure(given) && !given.has("--class")) throw InputError("A chart needs --class.");
  const std::vector<ScoredRun> runs =
      pairedRuns(invocation.workspace().openStore(), given.list("RUN"));
  const Dataset& dataset = *runs.front().dataset;
  protectDataset(given, dataset);
  const int splits = static_cast<int>(runs.front().result.splits.size());
  const int split = given.has("--split") ? given.integer("--split", 1, splits) - 1 : 0;
  const int label = static_cast<int>(dataset.classes.indexOf(given.text("--class")));
  if (given.has("--class") && label < 0) {
    throw InputError(QString("There is no class \"%1\". Without --class, all are listed.")
                         .arg(given.text("--class")));
  }
  const std::vector<ClassCurve> curves = classCurves(runs, label, split);
  const auto chart = [&] {
    std::vector<const ScoredRun*> drawn;
    drawn.reserve(runs.size());
    for (const ScoredRun& run : runs) drawn.push_back(&run);
    return precisionRecallChart(drawn, label, split);
  };
  exportResult(
      invocation, [&] { return curvePointTable(curves); }, chart);
  invocation.print(invocation.json() ? curvesJson(curves) : QJsonObject(),
                   curvesText(curves, split));
}

}  // namespace

Command curvesCommand() {
  return {"curves",
          "Export precision-recall curves of stored runs",
          "It prints each class's 11-point average precision. A table holds every point of the "
          "curves, and a chart draws one class. The runs must have the same splits.",
          {{"RUN", "RUN", "An id or a name", Option::OneOrMore},
           {"--class", "NAME", "Only this class"},
           {"--split", "N", "Counting from 1. Default: 1"},
           exportOption()},
          reportCurves,
          exportsFigure};
}

}  // namespace poolbench

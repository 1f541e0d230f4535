#include "app/commands/commands.h"
#include "app/export.h"
#include "app/running.h"
#include "app/stored_runs.h"
#include "core/report/reproduction_report.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

void listPaperTables(Invocation& invocation) {
  QJsonObject json;
  Table table{.columns = {{"Table"}, {"Title"}}};
  for (const PaperTable& paper : paperTables()) {
    json[paper.key] = paper.title;
    table.rows.push_back({{paper.key}, {paper.title}});
  }
  invocation.print({{"tables", json}}, formatTable(table, TableFormat::Text));
}

QJsonValue printedJson(const QString& figure) {
  return figure.isEmpty() ? QJsonValue() : figure.toDouble();
}

QJsonArray reproducedRowsJson(const Reproduction& plan, std::span<const RunRecord> records) {
  const std::vector<const RunRecord*> runs = runsByRow(plan, records);
  QJsonArray rows;
  for (const ReproductionRow& row : plan.rows) {
    const RunRecord* run = runs[rows.size()];
    const QJsonObject ours = run != nullptr ? runJson(*run) : QJsonObject();
    const PrintedFigure printed = row.printed.value_or(PrintedFigure());
    rows << QJsonObject{{"labels", QJsonArray::fromStringList(row.labels)},
                        {"printed", printedJson(printed.mean)},
                        {"printed_std", printedJson(printed.deviation)},
                        {"comparable", row.comparable},
                        {"id", run != nullptr ? ours["id"] : QJsonValue()},
                        {"mean", run != nullptr ? ours["mean"] : QJsonValue()}};
  }
  return rows;
}

void reproduceTable(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  if (!given.has("TABLE")) return listPaperTables(invocation);
  checkExport(invocation);
  const PaperTable table = paperTable(given.text("TABLE"));
  const std::shared_ptr<const Dataset> dataset = invocation.dataset();
  Reproduction plan = planReproduction(table, *dataset, given.list("--set"));
  const Worked worked =
      runExperiments(invocation, prepareReproduction(plan, dataset, invocation.job()));

  QJsonObject json = workedJson(invocation, worked);
  json["table"] = table.key;
  json["headings"] = QJsonArray::fromStringList(plan.headings);
  json["rows"] = reproducedRowsJson(plan, worked.runs);
  json["notes"] = QJsonArray::fromStringList(plan.notes);
  const auto beside = [&] { return reproductionTable(plan, worked.runs); };
  invocation.print(json, formatTable(beside(), TableFormat::Text));
  worked.throwIfAnyFailed();
  exportResult(invocation, beside, [&] { return reproductionChart(plan, worked.runs); });
}

}  // namespace

Command reproduceCommand() {
  return {"reproduce",
          "Run a table or figure of the papers, beside its printed values",
          "Without a table, it lists them.",
          {{"TABLE", "TABLE", "Such as table1, fig4 or dict-table2"},
           datasetOption(),
           {"--set", "KEY=VALUE", "A setting for every row", Option::Many},
           exportOption()},
          reproduceTable,
          exportsFigure};
}

}  // namespace poolbench

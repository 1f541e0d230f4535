#include <algorithm>

#include "app/commands/commands.h"
#include "app/export.h"
#include "app/outputs.h"
#include "app/stored_runs.h"
#include "app/terminal/output.h"
#include "core/report/run_charts.h"
#include "core/report/run_table.h"
#include "core/report/table_formats.h"
#include "core/settings/command_line.h"
#include "core/settings/settings_file.h"

namespace poolbench {
namespace {

void checkRunsUsage(const Arguments& given) {
  for (const QString edit : {"--name", "--note", "--delete", "--restore"}) {
    if (given.has(edit) && (!given.has("RUN") || given.has("--filter"))) {
      throw InputError(edit + " needs the ids or names of the runs, and takes no --filter.");
    }
  }
  if (given.has("--toml") && given.list("RUN").size() != 1)
    throw InputError("--toml needs one run.");
  if (given.has("--details") && !given.has("--json")) throw InputError("--details needs --json.");
  if (given.has("--plot") && !exportsFigure(given))
    throw InputError("--plot needs --export with .svg, .pdf or .png.");
}

Pivot pivotAskedFor(const Arguments& given, const RunRefs& runs) {
  if (finishedOnly(runs).empty()) throw InputError("There is no finished run to show.");
  const PivotAxes axes{given.text("--rows"), given.text("--columns")};
  return makePivot(runs,
                   axes.rows.isEmpty() && axes.columns.isEmpty() ? suggestedAxes(runs) : axes);
}

Table tableAskedFor(const Arguments& given, const RunRefs& runs) {
  if (given.has("--rows") || given.has("--columns")) return pivotTable(pivotAskedFor(given, runs));
  return runTable(runs, given.has("--all"));
}

QString runsText(const Arguments& given, const Store& store, const RunRefs& runs) {
  if (runs.empty())
    return given.has("--filter") ? "No run matches.\n"
                                 : "No run is stored yet. poolbench run makes one.\n";
  if (given.has("--toml")) return toToml(runs.front()->settings);
  if (!given.has("--command")) {
    Table table = tableAskedFor(given, runs);
    if (given.has("RUN")) table.notes += searchNotes(store, runs);
    return formatTable(table, TableFormat::Text);
  }
  QString lines;
  for (const RunRecord* run : runs)
    lines += runCommandLine(run->datasetSource, run->settings) + '\n';
  return lines;
}

QJsonObject listingJson(const Arguments& given, const Store& store, const RunRefs& runs) {
  QJsonArray listed;
  for (const RunRecord* run : runs) {
    QJsonObject json = runJson(*run);
    if (given.has("--toml")) json["toml"] = toToml(run->settings);
    if (given.has("--command")) json["command"] = runCommandLine(run->datasetSource, run->settings);
    if (given.has("--details") && run->status == RunStatus::Done)
      json["details"] = splitDetailsJson(store, run->id);
    listed << json;
  }
  return {{"runs", listed}};
}

void listRuns(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  checkRunsUsage(given);
  checkExport(invocation);
  Store store = invocation.workspace().openStore();
  const std::vector<RunId> ids = runsNamed(store, given.list("RUN"));
  if (given.has("--restore")) store.restore(ids);
  if (given.has("--name")) store.rename(ids, given.text("--name"));
  if (given.has("--note")) store.annotate(ids, given.text("--note"));
  const std::vector<RunRecord> records = ids.empty() ? store.runs() : store.runs(ids);
  const RunRefs runs = filterRuns(refsTo(records), given.text("--filter"));
  for (const RunRecord* run : runs) protectFile(given, run->datasetSource);
  const auto chart = [&] {
    return pivotChart(pivotAskedFor(given, runs),
                      given.has("--plot") ? runPlotNamed(given.text("--plot")) : RunPlot::Bars);
  };
  exportResult(
      invocation, [&] { return tableAskedFor(given, runs); }, chart);
  if (invocation.json()) {
    invocation.print(listingJson(given, store, runs), {});
  } else {
    invocation.print({}, runsText(given, store, runs));
  }
  if (!given.has("--delete")) return;
  store.remove(ids);
  invocation.note(QString("Deleted %1. Within 30 days, --restore with the ids brings them back.")
                      .arg(counted(ids.size(), "run")));
}

}  // namespace

Command runsCommand() {
  return {"runs",
          "List, export, name or delete the stored runs",
          "The table shows only the settings that differ among the runs.",
          {{"RUN", "RUN", "An id or a name. Default: every run", Option::Many},
           {"--filter", "TEXT", "Only the runs that match every word, such as 'scene15 size=256'"},
           {"--all", "", "Show every setting"},
           {"--rows", "KEY", "Pivot the scores, with this setting or 'dataset' down the side"},
           {"--columns", "KEY", "Pivot the scores, with this one across the top"},
           exportOption(),
           {"--plot", "PLOT", "The kind of chart: " + runPlotKeys().join(", ")},
           {"--command", "", "Print each run as the command that repeats it"},
           {"--toml", "", "Print one run's settings as a file for --config"},
           {"--details", "", "With --json, add each split's images, choices and scores"},
           {"--name", "TEXT", "Name the runs"},
           {"--note", "TEXT", "Annotate the runs"},
           {"--delete", "", "Delete the runs"},
           {"--restore", "", "Bring deleted runs back, by id"}},
          listRuns,
          exportsFigure};
}

}  // namespace poolbench

#include "app/export.h"

#include <QFileInfo>

#include "core/report/table_formats.h"
#include "ui/plots/chart_export.h"

namespace poolbench {

Option exportOption() {
  return {"--export", "FILE",
          "Also write a table (.csv, .md, .tex, .txt) or a chart (.svg, .pdf, .png)"};
}

bool isFigure(const QString& path) {
  return QStringList{"svg", "pdf", "png"}.contains(QFileInfo(path).suffix().toLower());
}

bool exportsFigure(const Arguments& arguments) { return isFigure(arguments.text("--export")); }

void checkExport(const Invocation& invocation) {
  if (!invocation.arguments().has("--export")) return;
  const QString path = invocation.outputPath("--export");
  if (isFigure(path) || tableFormatOf(path)) return;
  throw InputError(
      QString("Cannot export to %1: end its name in .csv, .md, .tex, .txt, .svg, .pdf or .png.")
          .arg(path));
}

void exportResult(Invocation& invocation, const std::function<Table()>& table,
                  const std::function<Chart()>& chart) {
  const QString path = invocation.arguments().text("--export");
  if (path.isEmpty()) return;
  if (isFigure(path)) {
    saveChart(path, chart());
  } else {
    saveTable(path, table());
  }
  invocation.note("Wrote " + path);
}

}  // namespace poolbench

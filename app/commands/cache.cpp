#include <QFileInfo>
#include <cmath>

#include "app/commands/commands.h"
#include "app/terminal/output.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

void manageCache(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  const QString action = given.has("ACTION") ? given.text("ACTION") : "show";
  if (!QStringList{"show", "clear", "limit"}.contains(action) ||
      (action == "limit") != given.has("GB")) {
    throw InputError("Use poolbench cache [show], cache clear, or cache limit GB.");
  }
  Workspace& workspace = invocation.workspace();
  if (action == "limit") workspace.setCacheLimit(std::llround(given.number("GB", 0, 1e6) * 1e9));
  const Cache& cache = workspace.cache();
  if (action == "clear") {
    if (QFileInfo::exists(cache.folder()) && !QFileInfo(cache.folder()).isWritable()) {
      throw Error(QString("Cannot clear %1: it is read-only.").arg(cache.folder()));
    }
    cache.clear();
  }

  Table table{
      .columns = {{"Stage"}, {"Entries", Column::Kind::Number}, {"Size", Column::Kind::Number}}};
  QJsonObject kinds;
  std::size_t bytes = 0;
  for (const auto& [kind, usage] : cache.usageByKind()) {
    kinds[kind] = QJsonObject{{"entries", static_cast<qint64>(usage.entries)},
                              {"bytes", static_cast<qint64>(usage.bytes)}};
    table.rows.push_back({{kind}, {QString::number(usage.entries)}, {bytesText(usage.bytes)}});
    bytes += usage.bytes;
  }
  QString text = QString("%1 holds %2, of at most %3.\n")
                     .arg(cache.folder(), bytesText(bytes), bytesText(cache.limitBytes()));
  if (!table.rows.empty()) text += '\n' + formatTable(table, TableFormat::Text);
  invocation.print({{"folder", cache.folder()},
                    {"bytes", static_cast<qint64>(bytes)},
                    {"limit", static_cast<qint64>(cache.limitBytes())},
                    {"kinds", kinds}},
                   text);
}

}  // namespace

Command cacheCommand() {
  return {
      "cache",
      "Show, clear or limit the cache",
      "Beyond its limit, what was used least recently goes first. Stored runs are never touched.",
      {{"ACTION", "ACTION", "show, clear or limit. Default: show"},
       {"GB", "N", "After limit, the size in gigabytes, which the workspace remembers"}},
      manageCache};
}

}  // namespace poolbench

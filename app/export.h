#pragma once

#include <functional>

#include "app/invocation.h"
#include "core/report/chart.h"
#include "core/report/table.h"

// The option --export, which writes a table or a chart by the file's extension.
namespace poolbench {

Option exportOption();
/// Whether the file is SVG, PDF or PNG.
bool isFigure(const QString& path);
bool exportsFigure(const Arguments& arguments);

/// Throws InputError for a file that could not be exported, so that no work is lost to it.
void checkExport(const Invocation& invocation);
/// Does nothing without --export.
void exportResult(Invocation& invocation, const std::function<Table()>& table,
                  const std::function<Chart()>& chart);

}  // namespace poolbench

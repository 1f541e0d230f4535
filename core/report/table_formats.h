#pragma once

#include <optional>

#include "core/report/table.h"

namespace poolbench {

enum class TableFormat { Text, Csv, Markdown, Latex };

/// Names and notes stay text in each format. CSV holds the header and the rows alone.
QString formatTable(const Table& table, TableFormat format);

/// By the extension: .txt, .csv, .md or .tex.
std::optional<TableFormat> tableFormatOf(const QString& path);
/// The same, and throws InputError for any other name.
TableFormat requireTableFormat(const QString& path);

/// Atomic. Throws InputError for another extension, and Error if it cannot be written.
void saveTable(const QString& path, const Table& table);

}  // namespace poolbench

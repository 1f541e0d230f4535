#pragma once

#include <QStringList>
#include <limits>
#include <vector>

// Text files as editors and spreadsheets save them. Errors are InputError, with file and line.
namespace poolbench {

inline constexpr qint64 kMaxTextFileBytes = qint64{256} << 20;

/// UTF-8, or the encoding that a byte order mark names. Every line then ends in "\n".
QString readTextFile(const QString& path);

/// Trimmed cells, without the empty ones at the end. Never empty.
struct TextRow {
  QString file;
  int line = 0;
  QStringList cells;

  /// Empty past the end, and for a negative column.
  QString cell(int column) const { return cells.value(column); }
  /// With a decimal point or a decimal comma, and no thousands separator.
  double number(int column) const;
  int integer(int column) const;
  [[noreturn]] void fail(const QString& cause) const;
};

/// The first `rowLimit` rows of CSV text, with quotes as in RFC 4180.
std::vector<TextRow> parseDelimited(const QString& file, QStringView text, QChar separator,
                                    std::size_t rowLimit = std::numeric_limits<std::size_t>::max());

/// Rows of `fields` cells that blanks separate; the last cell is the rest of the line.
/// Lines that start with # or % are comments.
std::vector<TextRow> readFieldRows(const QString& path, int fields);

}  // namespace poolbench

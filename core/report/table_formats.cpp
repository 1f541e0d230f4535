#include "core/report/table_formats.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <algorithm>

#include "core/compute/atomic_file.h"
#include "core/compute/errors.h"

namespace poolbench {
namespace {

bool holdsNumbers(const Column& column) { return column.kind == Column::Kind::Number; }

const QString& scriptHeading(const Column& column) {
  return column.key.isEmpty() ? column.title : column.key;
}

/// Line breaks would end a row, and escape codes would steer a terminal.
QString onOneLine(QString text) {
  for (QChar& character : text) {
    if (character.category() == QChar::Other_Control) character = ' ';
  }
  return text;
}

qsizetype terminalWidth(const QString& text) {
  qsizetype width = 0;
  for (const char32_t code : text.toUcs4()) {
    const QChar::Script script = QChar::script(code);
    const bool wide = script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                      script == QChar::Script_Katakana || script == QChar::Script_Hangul;
    width += QChar::isMark(code) ? 0 : wide ? 2 : 1;
  }
  return width;
}

/// The header and the rows, with each column padded to one width.
template <class Heading, class Content>
std::vector<QStringList> paddedGrid(const Table& table, Heading heading, Content content) {
  std::vector<QStringList> grid(table.rows.size() + 1);
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    const Column& column = table.columns[index];
    grid[0].append(heading(column));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      grid[row + 1].append(content(table.rows[row][index], column));
    }
    qsizetype width = 3;
    for (const QStringList& line : grid) width = std::max(width, terminalWidth(line.last()));
    for (QStringList& line : grid) {
      QString& text = line.last();
      text.insert(holdsNumbers(column) ? 0 : text.size(),
                  QString(width - terminalWidth(text), ' '));
    }
  }
  return grid;
}

QString alignedText(const Table& table) {
  QString out = table.title.isEmpty() ? QString() : onOneLine(table.title) + "\n\n";
  const auto heading = [](const Column& column) { return onOneLine(scriptHeading(column)); };
  const auto content = [](const Cell& cell, const Column&) { return onOneLine(cell.fullText()); };
  for (const QStringList& cells : paddedGrid(table, heading, content)) {
    QString line = cells.join("  ");
    while (line.endsWith(' ')) line.chop(1);
    out += line + '\n';
  }
  if (!table.notes.isEmpty()) out += '\n';
  for (const QString& note : table.notes) out += onOneLine(note) + '\n';
  return out;
}

QString csvText(QString text) {
  // A spreadsheet would run these as formulas, quoted or not.
  static const QRegularExpression formula(R"(^\s*[=+\-@])");
  static const QRegularExpression special(R"([",;\t\r\n])");
  if (text.contains(formula)) text.prepend('\'');
  return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString csv(const Table& table) {
  std::vector<QStringList> lines(table.rows.size() + 1);
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    const Column& column = table.columns[index];
    const bool deviations = std::ranges::any_of(
        table.rows, [&](const auto& row) { return !row[index].deviation.isEmpty(); });
    lines[0].append(csvText(scriptHeading(column)));
    if (deviations) lines[0].append(csvText(scriptHeading(column) + " std"));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const Cell& cell = table.rows[row][index];
      lines[row + 1].append(holdsNumbers(column) ? cell.text : csvText(cell.text));
      if (deviations) lines[row + 1].append(cell.deviation);
    }
  }
  QString out;
  for (const QStringList& line : lines) out += line.join(',') + '\n';
  return out;
}

QString markdownText(const QString& text) {
  static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$#]))");
  return onOneLine(text).replace(markup, R"(\\1)");
}

QString markdown(const Table& table) {
  const auto heading = [](const Column& column) { return markdownText(column.title); };
  const auto content = [](const Cell& cell, const Column&) {
    const QString text = markdownText(cell.fullText());
    return cell.best ? "**" + text + "**" : text;
  };
  std::vector<QStringList> grid = paddedGrid(table, heading, content);
  QStringList rule;
  for (qsizetype index = 0; index < grid[0].size(); ++index) {
    rule.append(QString(terminalWidth(grid[0][index]) - 1, '-') +
                (holdsNumbers(table.columns[index]) ? ':' : '-'));
  }
  grid.insert(grid.begin() + 1, rule);

  QString out = table.title.isEmpty() ? QString() : "**" + markdownText(table.title) + "**\n\n";
  for (const QStringList& cells : grid) out += "| " + cells.join(" | ") + " |\n";
  for (const QString& note : table.notes) out += '\n' + markdownText(note) + '\n';
  return out;
}

QString latexText(const QString& text) {
  // A row that began with [ or * would be read as an argument of the line break before it.
  static const QHash<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                              {u'~', "\\textasciitilde{}"},
                                              {u'^', "\\textasciicircum{}"},
                                              {u'`', "\\textasciigrave{}"},
                                              {u'<', "\\textless{}"},
                                              {u'>', "\\textgreater{}"},
                                              {u'|', "\\textbar{}"},
                                              {u'"', "\\texttt{\\char34}"},
                                              {u'[', "{[}"},
                                              {u']', "{]}"},
                                              {u'*', "{*}"},
                                              {u'±', "$\\pm$"}};
  QString out;
  for (const QChar character : onOneLine(text)) {
    if (QStringView(u"{}$&#_%").contains(character)) out += '\\';
    // These would join in pairs, as dashes and quotation marks.
    if (QStringView(u"-',").contains(character) && out.endsWith(character)) out += "{}";
    out += commands.value(character, character);
  }
  return out;
}

/// Whether the text holds a character that pdfLaTeX is known to stop at.
bool needsUnicodeEngine(const QString& text) {
  return std::ranges::any_of(text, [](QChar character) {
    return character.isSurrogate() || character.script() > QChar::Script_Latin;
  });
}

QString latex(const Table& table) {
  const auto heading = [](const Column& column) { return latexText(column.title); };
  const auto content = [](const Cell& cell, const Column& column) {
    QString text = latexText(cell.fullText());
    if (holdsNumbers(column) && text.startsWith('-')) text.replace(0, 1, "$-$");
    return cell.best ? "\\textbf{" + text + '}' : text;
  };
  QString out = "% Needs \\usepackage{booktabs}\n\\begin{table}\n\\centering\n";
  const QString caption = (QStringList(table.title + '.') + table.notes).join(' ');
  if (!table.title.isEmpty()) out += "\\caption{" + latexText(caption) + "}\n\\smallskip\n";
  out += "\\begin{tabular}{";
  for (const Column& column : table.columns) out += holdsNumbers(column) ? 'r' : 'l';
  out += "}\n\\toprule\n";
  const std::vector<QStringList> grid = paddedGrid(table, heading, content);
  for (std::size_t row = 0; row < grid.size(); ++row) {
    out += grid[row].join(" & ") + (row == 0 ? " \\\\\n\\midrule\n" : " \\\\\n");
  }
  if (needsUnicodeEngine(out))
    out.prepend("% Needs XeLaTeX or LuaLaTeX, and a font with the letters that are not Latin\n");
  return out + "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
}

}  // namespace

QString formatTable(const Table& table, TableFormat format) {
  switch (format) {
    case TableFormat::Csv:
      return csv(table);
    case TableFormat::Markdown:
      return markdown(table);
    case TableFormat::Latex:
      return latex(table);
    case TableFormat::Text:
      break;
  }
  return alignedText(table);
}

std::optional<TableFormat> tableFormatOf(const QString& path) {
  const QString extension = QFileInfo(path).suffix().toLower();
  if (extension == "txt") return TableFormat::Text;
  if (extension == "csv") return TableFormat::Csv;
  if (extension == "md") return TableFormat::Markdown;
  if (extension == "tex") return TableFormat::Latex;
  return std::nullopt;
}

TableFormat requireTableFormat(const QString& path) {
  if (const std::optional<TableFormat> format = tableFormatOf(path)) return *format;
  throw InputError(Text::tr("%1: a table's name ends in .csv, .md, .tex or .txt.").arg(path));
}

void saveTable(const QString& path, const Table& table) {
  writeAtomically(path, formatTable(table, requireTableFormat(path)).toUtf8());
}

}  // namespace poolbench

#include "core/dataset/text_files.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <algorithm>
#include <cmath>

#include "core/compute/errors.h"
#include "core/dataset/files.h"

namespace poolbench {
namespace {

class CellScanner {
 public:
  CellScanner(QStringView text, QChar separator) : text_(text), separator_(separator) {}

  bool atEnd() const { return at_ >= text_.size(); }

  TextRow row(const QString& file) {
    TextRow row{file, line_, {}};
    do {
      row.cells.append(cell(row));
    } while (!atEnd() && text_[at_++] == separator_);
    ++line_;
    while (!row.cells.isEmpty() && row.cells.back().isEmpty()) row.cells.removeLast();
    return row;
  }

 private:
  QString cell(const TextRow& row) {
    while (!atEnd() && text_[at_] == ' ') ++at_;
    QString value;
    for (bool first = true; !atEnd() && text_[at_] == '"'; first = false) {
      const qsizetype close = text_.indexOf('"', at_ + 1);
      if (close < 0) row.fail(Text::tr("a quotation mark is never closed"));
      if (!first) value += '"';
      value += text_.sliced(at_ + 1, close - at_ - 1);
      at_ = close + 1;
    }
    line_ += value.count('\n');
    const qsizetype start = at_;
    while (!atEnd() && text_[at_] != separator_ && text_[at_] != '\n') ++at_;
    return value.append(text_.sliced(start, at_ - start)).trimmed();
  }

  QStringView text_;
  QChar separator_;
  qsizetype at_ = 0;
  int line_ = 1;
};

QString withoutQuotes(QStringView text) {
  const bool quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
  return (quoted ? text.sliced(1, text.size() - 2) : text).toString();
}

}  // namespace

QString readTextFile(const QString& path) {
  try {
    const QByteArray bytes = readWholeFile(path, kMaxTextFileBytes);
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null)) {
      throw InputError(Text::tr("it is not UTF-8 text. Save it as UTF-8"));
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
  } catch (const InputError& cause) {
    throw readError(path, cause.message());
  }
}

double TextRow::number(int column) const {
  static const QRegularExpression thousands("^[1-9][0-9]{0,2},[0-9]{3}$");
  QString text = cell(column);
  if (text.contains(',') && thousands.match(text).hasMatch()) {
    fail(Text::tr("the comma in \"%1\" could mark decimals or thousands. Use a decimal point and "
                  "no other mark")
             .arg(text));
  }
  bool valid = false;
  const double value = text.replace(',', '.').toDouble(&valid);
  if (!valid || !(std::abs(value) < 1e9)) {
    fail(Text::tr("\"%1\" is not a number below a billion").arg(cell(column)));
  }
  return value;
}

int TextRow::integer(int column) const {
  const double value = number(column);
  if (value != std::floor(value)) fail(Text::tr("\"%1\" is not a whole number").arg(cell(column)));
  return static_cast<int>(value);
}

void TextRow::fail(const QString& cause) const {
  throw InputError(Text::tr("%1, line %2: %3.").arg(file, QString::number(line), cause));
}

std::vector<TextRow> parseDelimited(const QString& file, QStringView text, QChar separator,
                                    std::size_t rowLimit) {
  std::vector<TextRow> rows;
  for (CellScanner scanner(text, separator); !scanner.atEnd() && rows.size() < rowLimit;) {
    if (TextRow row = scanner.row(file); !row.cells.isEmpty()) rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<TextRow> readFieldRows(const QString& path, int fields) {
  const QString text = readTextFile(path);
  std::vector<TextRow> rows;
  int number = 0;
  for (const QStringView line : qTokenize(text, u'\n')) {
    TextRow row{path, ++number, {}};
    QStringView rest = line.trimmed();
    if (rest.isEmpty() || rest.front() == '#' || rest.front() == '%') continue;
    while (row.cells.size() + 1 < fields) {
      const auto* blank =
          std::find_if(rest.begin(), rest.end(), [](QChar c) { return c.isSpace(); });
      if (blank == rest.end()) row.fail(Text::tr("%1 values were expected").arg(fields));
      row.cells.append(withoutQuotes({rest.begin(), blank}));
      rest = QStringView(blank, rest.end()).trimmed();
    }
    row.cells.append(withoutQuotes(rest));
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace poolbench

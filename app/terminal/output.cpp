#include "app/terminal/output.h"

#include <QLocale>
#include <QRegularExpression>
#include <cerrno>
#include <cstdio>

#include "core/compute/errors.h"

namespace poolbench {

void printResult(const QByteArray& bytes) {
  const std::size_t size = bytes.size();
  if (std::fwrite(bytes.data(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
    throw Error("Cannot write the result: " + qt_error_string(errno));
  }
}

void printNote(const QString& line) { std::fputs((line + '\n').toUtf8(), stderr); }

QString wrapped(const QString& text, int width) {
  const QRegularExpression line(QString("(.{1,%1})(?: +|\\n|$)").arg(width));
  return QString(text).replace(line, "\\1\n").trimmed();
}

QString bytesText(std::size_t bytes) {
  return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString counted(std::size_t count, const QString& singular, const QString& plural) {
  const QString many = plural.isEmpty() ? singular + 's' : plural;
  return QString::number(count) + ' ' + (count == 1 ? singular : many);
}

}  // namespace poolbench

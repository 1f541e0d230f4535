#pragma once

#include <QByteArray>
#include <QString>

namespace poolbench {

inline constexpr double kGibibyte = 1 << 30;

/// To stdout. Throws Error if it cannot be written.
void printResult(const QByteArray& bytes);
/// One line to stderr.
void printNote(const QString& line);

/// With line breaks in place of some spaces.
QString wrapped(const QString& text, int width);
/// Such as "1.5 GB".
QString bytesText(std::size_t bytes);
/// Such as "3 images" or "1 image".
QString counted(std::size_t count, const QString& singular, const QString& plural = {});

}  // namespace poolbench

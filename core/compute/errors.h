#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>

namespace poolbench {

/// Text outside any QObject is translated with `Text::tr("...")`.
struct Text {
  Q_DECLARE_TR_FUNCTIONS(poolbench::Text)
};

/// Work that failed, such as a write to a full disk. The message names the file and the cause.
class Error : public std::runtime_error {
 public:
  explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
  QString message() const { return QString::fromUtf8(what()); }
};

/// A file or setting that the user has to correct.
class InputError : public Error {
 public:
  using Error::Error;
};

/// Thrown out of any work whose job was asked to stop.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

}  // namespace poolbench

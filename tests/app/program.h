#pragma once

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <functional>
#include <memory>

#include "tests/support/suite.h"

namespace poolbench::testing {

struct Finished {
  int status = -1;  ///< -1 if a signal ended it.
  QString out;
  QString err;

  QJsonObject json() const;
  /// One field of each of the JSON's runs.
  QJsonArray ofRuns(const QString& field) const;
};

Finished waitFor(QProcess& process);

/// The real program, in a temporary folder that holds a tiny dataset `scenes`, settings to suit it
/// in `small.toml`, and the workspace `workspace`.
class Program {
 public:
  Program();

  /// An absolute `name` stays as it is, here and below.
  QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }
  void write(const QString& name, const QByteArray& bytes) const;
  QByteArray read(const QString& name) const;
  /// The images of `scenes`, sorted, as absolute paths.
  QStringList images() const;

  std::unique_ptr<QProcess> startOther(const QString& program, const QStringList& arguments) const;
  Finished runOther(const QString& program, const QStringList& arguments) const;
  /// `arguments` are split at spaces outside double quotes.
  std::unique_ptr<QProcess> start(const QString& arguments) const;
  Finished run(const QString& arguments) const;
  /// `run` on the tiny dataset, as JSON.
  static QString small(const QString& more = {});

  QProcessEnvironment environment;
  /// Runs in each new process, just before the program does.
  std::function<void()> beforeExec;

 private:
  QTemporaryDir folder_;
};

}  // namespace poolbench::testing

#define VERIFY_EXIT(finished, expected, cause)                              \
  do {                                                                      \
    const poolbench::testing::Finished ended = (finished);                  \
    QVERIFY2(ended.status == (expected) && ended.err.contains(cause),       \
             qPrintable(QString::number(ended.status) + ": " + ended.err)); \
  } while (false)

#define VERIFY_DONE(finished) VERIFY_EXIT(finished, 0, "")

#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <map>

namespace poolbench::testing {
namespace {

std::map<QString, SuiteFactory>& suites() {
  static std::map<QString, SuiteFactory> registered;
  return registered;
}

}  // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
  return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

int runSuite(QStringList arguments) {
  QStandardPaths::setTestModeEnabled(true);
  const auto suite = suites().find(arguments.value(1));
  if (suite == suites().end()) {
    qWarning("Name a suite:");
    for (const auto& [name, factory] : suites()) qWarning("  %s", qPrintable(name));
    return 2;
  }
  arguments.removeAt(1);
  return QTest::qExec(suite->second().get(), arguments);
}

QString sourcePath(const QString& relative) {
  return QDir::cleanPath(POOLBENCH_SOURCE_DIR "/" + relative);
}

QString realDataPath(const QString& relative) { return sourcePath("../shared/data/" + relative); }

QString inputErrorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.message();
  }
  return {};
}

}  // namespace poolbench::testing

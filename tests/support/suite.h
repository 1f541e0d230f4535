#pragma once

#include <QFileInfo>
#include <QObject>
#include <QString>
#include <QTest>
#include <functional>
#include <memory>

#include "core/compute/errors.h"

namespace poolbench::testing {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite whose file name is the first argument; the rest go to Qt Test.
int runSuite(QStringList arguments);

/// A path inside the source tree.
QString sourcePath(const QString& relative);

/// A path inside the optional folder of real datasets, `../shared/data`.
QString realDataPath(const QString& relative);

/// The message of the InputError that `action` throws, or an empty string.
QString inputErrorOf(const std::function<void()>& action);

}  // namespace poolbench::testing

#define POOLBENCH_SUITE(Suite)                                             \
  static const bool registered##Suite = poolbench::testing::registerSuite( \
      __FILE__, [] { return std::unique_ptr<QObject>(new (Suite)); });

#define SKIP_WITHOUT_REAL_DATA(relative)                              \
  if (!QFileInfo::exists(poolbench::testing::realDataPath(relative))) \
  QSKIP("../shared/data is not there")

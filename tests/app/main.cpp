#include <QCoreApplication>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  return poolbench::testing::runSuite(QCoreApplication::arguments());
}

#include <QApplication>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  return poolbench::testing::runSuite(QApplication::arguments());
}

#include "ui/window/application.h"

#include <QApplication>
#include <QScopeGuard>

#include "core/compute/version.h"
#include "ui/window/main_window.h"

namespace poolbench {

int runWindow(int& argc, char** argv, const WindowOptions& options) {
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("poolbench");
  QApplication::setApplicationName("poolbench");
  QApplication::setApplicationVersion(programVersion());
  QApplication::setDesktopFileName("poolbench");
  // Runs after the workbench has gone, which stops all work.
  const auto waitForWork = qScopeGuard([] { Task::waitForAll(); });

  const QString folder =
      options.workspace.isEmpty() ? Workspace::defaultFolder() : options.workspace;
  Workbench bench(Workspace(folder),
                  {.threads = options.threads, .memoryBytes = options.memoryBytes});
  MainWindow window(bench);
  window.show();
  if (options.sample) {
    bench.session.openSample();
  } else if (!options.dataset.isEmpty()) {
    bench.session.openDataset(options.dataset);
  }
  return QApplication::exec();
}

}  // namespace poolbench

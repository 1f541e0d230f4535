#include "ui/start/recent_datasets.h"

#include <QSettings>

namespace poolbench {

QStringList recentDatasets() { return QSettings().value("recentDatasets").toStringList(); }

void rememberDataset(const QString& source) {
  constexpr int kRemembered = 8;
  QStringList recent = recentDatasets();
  recent.removeAll(source);
  recent.prepend(source);
  QSettings().setValue("recentDatasets", recent.mid(0, kRemembered));
}

}  // namespace poolbench

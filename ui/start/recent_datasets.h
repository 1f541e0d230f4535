#pragma once

#include <QStringList>

namespace poolbench {

/// The sources that were opened last, the latest first.
QStringList recentDatasets();
void rememberDataset(const QString& source);

}  // namespace poolbench

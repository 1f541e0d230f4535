#include "core/compute/atomic_file.h"

#include <QSaveFile>

namespace poolbench {

void writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.commit()) throw writeError(file);
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
  writeAtomically(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

Error writeError(const QFileDevice& file) {
  return Error(Text::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

}  // namespace poolbench

#include "core/store/claimant.h"

#include <sys/file.h>

#include <QDir>
#include <QUuid>
#include <cerrno>

#include "core/store/store.h"

namespace poolbench {
namespace {

QString claimantPath(const QString& storePath, const QString& token) {
  // Through QUuid, so that no text in a store can name another file.
  return storePath + "-live/" + QUuid(token).toString(QUuid::Id128);
}

}  // namespace

Claimant::Claimant(const QString& storePath)
    : token_(QUuid::createUuid().toString()), lock_(claimantPath(storePath, token_)) {
  QDir().mkpath(QFileInfo(lock_).path());
  if (!lock_.open(QIODevice::WriteOnly) || ::flock(lock_.handle(), LOCK_EX) != 0) {
    const QString cause = qt_error_string(errno);
    throw StoreError(Text::tr("Cannot write %1: %2").arg(lock_.fileName(), cause));
  }
}

Claimant::~Claimant() { lock_.remove(); }

bool Claimant::alive(const QString& storePath, const QString& token) {
  QFile file(claimantPath(storePath, token));
  return file.open(QIODevice::ReadOnly) && ::flock(file.handle(), LOCK_SH | LOCK_NB) != 0;
}

void Claimant::forget(const QString& storePath, const QString& token) {
  QFile::remove(claimantPath(storePath, token));
}

}  // namespace poolbench

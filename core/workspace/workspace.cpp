#include "core/workspace/workspace.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>
#include <filesystem>

#include "core/dataset/synthetic.h"

namespace poolbench {
namespace {

const QString kPreferencesFile = "/workspace.ini";
const QString kCacheLimitKey = "cache/limit_bytes";

Cache cacheOfWorkspace(const QString& folder) {
  const QSettings preferences(folder + kPreferencesFile, QSettings::IniFormat);
  bool given = false;
  const std::size_t limit = preferences.value(kCacheLimitKey).toULongLong(&given);
  return Cache(folder + "/cache", given ? limit : Cache::kDefaultLimitBytes);
}

/// With links resolved as far as the path exists.
QString resolvedPath(const QString& path) {
  std::error_code ignored;
  const auto resolved =
      std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
  return QDir::cleanPath(QDir(resolved).path());
}

}  // namespace

QString Workspace::defaultFolder() {
  QString named = qEnvironmentVariable("POOLBENCH_WORKSPACE");
  if (!named.isEmpty()) return named;
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/poolbench";
}

Workspace::Workspace(const QString& folder)
    : folder_(QDir::cleanPath(QDir(folder.isEmpty() ? defaultFolder() : folder).absolutePath())),
      cache_(cacheOfWorkspace(folder_)) {
  if (QFileInfo(folder_).isFile()) {
    throw InputError(Text::tr("The workspace %1 is a file, and must be a folder.").arg(folder_));
  }
}

QString Workspace::storePath() const { return folder_ + "/runs.sqlite"; }

Store Workspace::openStore() const { return Store(storePath()); }

Workspace Workspace::branch(const QString& folder) const {
  Workspace other(folder);
  other.cache_ = cache_;
  return other;
}

void Workspace::setCacheLimit(std::size_t bytes) {
  QSettings preferences(folder_ + kPreferencesFile, QSettings::IniFormat);
  preferences.setValue(kCacheLimitKey, static_cast<qulonglong>(bytes));
  preferences.sync();
  if (preferences.status() != QSettings::NoError) {
    throw Error(Text::tr("Cannot write %1.").arg(preferences.fileName()));
  }
  cache_ = Cache(cache_.folder(), bytes);
  cache_.trim();
}

QString Workspace::sampleFolder() const {
  QString folder = folder_ + "/sample";
  // Another process may be drawing it, and must not be overtaken by one that reads it.
  QDir().mkpath(folder_);
  QLockFile drawing(folder + ".lock");
  if (QFileInfo(folder_).isWritable()) drawing.tryLock(60'000);
  writeSyntheticDataset(folder);
  return folder;
}

std::shared_ptr<const Dataset> Workspace::open(const QString& source, const Job& job) const {
  const QString path = source.isEmpty() ? sampleFolder() : source;
  if (QFileInfo(path).isDir()) {
    const QString inner = QDir(resolvedPath(path)).relativeFilePath(resolvedPath(folder_));
    // Hidden folders are not read, which also keeps the default workspace out of a home folder.
    if (inner == "." || !('/' + inner).contains("/.")) {
      throw InputError(Text::tr("The workspace %1 lies inside the dataset %2. Choose another "
                                "folder for the workspace.")
                           .arg(folder_, path));
    }
  }
  return std::make_shared<const Dataset>(openDataset(path, cache_, job));
}

Experiment Workspace::experimentOf(RunId id, const Job& job,
                                   const std::shared_ptr<const Dataset>& known) const {
  const Store store = openStore();
  const RunRecord run = store.run(id);
  std::shared_ptr<const Dataset> dataset = known;
  if (!dataset || dataset->fingerprint != run.fingerprint) {
    if (!QFileInfo::exists(run.datasetSource)) {
      throw InputError(Text::tr("The dataset of run %1 is no longer at %2. Run anything on it from "
                                "its new place, and it will be found again.")
                           .arg(QString::number(id), run.datasetSource));
    }
    dataset = open(run.datasetSource, job);
  }
  if (dataset->fingerprint != run.fingerprint) {
    throw InputError(Text::tr("The images or labels in %1 have changed since run %2.")
                         .arg(run.datasetSource, QString::number(id)));
  }
  return prepareExperiment(dataset, Settings(run.settings), store.splits(id));
}

}  // namespace poolbench

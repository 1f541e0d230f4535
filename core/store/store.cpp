#include "core/store/store.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <filesystem>

#include "core/store/dataset_rows.h"
#include "core/store/result_rows.h"
#include "core/store/run_rows.h"
#include "core/store/schema.h"

namespace poolbench {
namespace {

InputError noSuchRun(const Database& database, RunId id) {
  return InputError(Text::tr("There is no run %1 in %2.")
                        .arg(QString::number(id), QFileInfo(database.path()).path()));
}

std::int64_t splitSetOf(Database& database, RunId id) {
  const auto set =
      database.integer("SELECT split_set FROM runs WHERE id = ? AND deleted IS NULL", {sqlId(id)});
  if (!set) throw noSuchRun(database, id);
  return *set;
}

void setRunText(Database& database, std::span<const RunId> ids, const QString& column,
                const QString& text) {
  Transaction transaction(database, Transaction::Write);
  for (const RunId id : ids) splitSetOf(database, id);
  database.run("UPDATE runs SET " + column + " = ? WHERE id IN " + idList(ids), {text});
  transaction.commit();
}

}  // namespace

Store::Store(const QString& path, Access access) {
  const QFileInfo file(path);
  if (!file.exists()) {
    if (access == Access::ReadOnly) throw InputError(Text::tr("There is no file %1.").arg(path));
    std::error_code error;
    std::filesystem::create_directories(QDir(file.absolutePath()).filesystemPath(), error);
    if (error || !QFileInfo(file.absolutePath()).isWritable()) {
      const QString cause = error ? qt_error_string(error.value()) : Text::tr("it is read-only");
      throw StoreError(Text::tr("Cannot store runs in %1: %2").arg(file.absolutePath(), cause));
    }
  }
  const bool writable =
      QFileInfo(file.absolutePath()).isWritable() && (!file.exists() || file.isWritable());
  database_ =
      std::make_unique<Database>(file.absoluteFilePath(), access == Access::ReadOnly || !writable);
  migrateSchema(*database_);
}

Store::Store(Store&&) noexcept = default;
Store& Store::operator=(Store&&) noexcept = default;
Store::~Store() = default;

bool Store::readOnly() const { return database_->readOnly(); }

std::int64_t Store::revision() const { return database_->dataVersion(); }

std::vector<RunRecord> Store::runs() const {
  const Transaction transaction(*database_, Transaction::Read);
  return readRuns(*database_, "1");
}

std::vector<RunRecord> Store::runs(std::span<const RunId> ids) const {
  const Transaction transaction(*database_, Transaction::Read);
  const std::vector<RunRecord> found = readRuns(*database_, "id IN " + idList(ids));
  std::vector<RunRecord> ordered;
  for (const RunId id : ids) {
    const auto record = std::ranges::lower_bound(found, id, {}, &RunRecord::id);
    if (record == found.end() || record->id != id) throw noSuchRun(*database_, id);
    ordered.push_back(*record);
  }
  return ordered;
}

RunRecord Store::run(RunId id) const { return runs(std::span(&id, 1)).front(); }

std::vector<RunRecord> Store::unfinishedRuns() const {
  const Transaction transaction(*database_, Transaction::Read);
  std::vector<RunRecord> unfinished = readRuns(*database_, "state != 'done'");
  std::ranges::stable_sort(unfinished, {}, &RunRecord::queuePosition);
  return unfinished;
}

std::optional<RunId> Store::find(const Digest& identity) const {
  return database_->integer("SELECT id FROM runs WHERE identity = ? AND deleted IS NULL",
                            {identity.hex()});
}

RunResult Store::result(RunId id) const {
  const Transaction transaction(*database_, Transaction::Read);
  const std::int64_t splitSet = splitSetOf(*database_, id);
  QSqlQuery row = database_->run(
      "SELECT dimensions, seconds FROM runs WHERE id = ? AND state = 'done'", {sqlId(id)});
  if (!database_->next(row)) {
    throw InputError(Text::tr("Run %1 has no result, since it has not finished.").arg(id));
  }
  return {readSplitResults(*database_, id, readSplitSet(*database_, splitSet)),
          row.value(0).toLongLong(), secondsFromColumn(row.value(1))};
}

std::vector<Split> Store::splits(RunId id) const {
  const Transaction transaction(*database_, Transaction::Read);
  return readSplitSet(*database_, splitSetOf(*database_, id));
}

Dataset Store::dataset(RunId id) const {
  const Transaction transaction(*database_, Transaction::Read);
  return readDataset(*database_, splitSetOf(*database_, id));
}

void Store::rename(std::span<const RunId> ids, const QString& name) {
  setRunText(*database_, ids, "name", name);
}

void Store::annotate(std::span<const RunId> ids, const QString& note) {
  setRunText(*database_, ids, "note", note);
}

void Store::remove(std::span<const RunId> ids) {
  constexpr int kDaysToRestore = 30;
  const QDateTime now = QDateTime::currentDateTimeUtc();
  Transaction transaction(*database_, Transaction::Write);
  for (const RunId id : ids) splitSetOf(*database_, id);
  database_->run("UPDATE runs SET deleted = ? WHERE id IN " + idList(ids),
                 {now.toMSecsSinceEpoch()});
  database_->run("DELETE FROM runs WHERE deleted < ?",
                 {now.addDays(-kDaysToRestore).toMSecsSinceEpoch()});
  removeUnusedDatasets(*database_);
  transaction.commit();
}

void Store::restore(std::span<const RunId> ids) {
  Transaction transaction(*database_, Transaction::Write);
  database_->run("UPDATE runs SET deleted = NULL WHERE id IN " + idList(ids));
  transaction.commit();
}

}  // namespace poolbench

#include "core/store/database.h"

#include <QSqlError>
#include <QUuid>

#include "core/store/store.h"

namespace poolbench {
namespace {

const QString kWaitForWriters = "PRAGMA busy_timeout = 120000";

/// Qt would bind a null string or array as NULL.
QVariant withoutNull(const QVariant& value) {
  if (value.typeId() == QMetaType::QString && value.toString().isNull()) return QString("");
  if (value.typeId() == QMetaType::QByteArray && value.toByteArray().isNull())
    return QByteArray("");
  return value;
}

}  // namespace

// The rollback journal stays: a write-ahead log is unsafe on the network disks of a cluster.
Database::Database(const QString& path, bool readOnly)
    : registration_{QUuid::createUuid().toString()},
      handle_(QSqlDatabase::addDatabase("QSQLITE", registration_.name)),
      path_(path),
      readOnly_(readOnly) {
  handle_.setDatabaseName(path);
  if (readOnly) handle_.setConnectOptions("QSQLITE_OPEN_READONLY");
  if (!handle_.open()) raise(handle_.lastError());
  run(kWaitForWriters);
  run("PRAGMA foreign_keys = ON");
}

Database::~Database() = default;

void Database::raise(const QSqlError& error) const {
  constexpr int kNotADatabase = 26;
  if (error.nativeErrorCode().toInt() == kNotADatabase) {
    throw InputError(Text::tr("%1 is not a Poolbench store.").arg(path_));
  }
  const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
  throw StoreError(Text::tr("Cannot use the stored runs in %1: %2").arg(path_, cause));
}

QSqlQuery Database::prepare(const QString& sql) {
  QSqlQuery query(handle_);
  query.setForwardOnly(true);
  if (!query.prepare(sql)) raise(query.lastError());
  return query;
}

void Database::execute(QSqlQuery& query, const QVariantList& values) {
  for (int i = 0; i < values.size(); ++i) query.bindValue(i, withoutNull(values[i]));
  if (!query.exec()) raise(query.lastError());
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
  QSqlQuery query = prepare(sql);
  execute(query, values);
  return query;
}

bool Database::next(QSqlQuery& query) {
  if (query.next()) return true;
  if (query.lastError().isValid()) raise(query.lastError());
  return false;
}

std::optional<std::int64_t> Database::integer(const QString& sql, const QVariantList& values) {
  QSqlQuery query = run(sql, values);
  if (!next(query)) return std::nullopt;
  return query.value(0).toLongLong();
}

std::int64_t Database::dataVersion() {
  run("PRAGMA busy_timeout = 0");
  QSqlQuery query(handle_);
  if (query.exec("PRAGMA data_version") && query.next()) dataVersion_ = query.value(0).toLongLong();
  run(kWaitForWriters);
  return dataVersion_;
}

Transaction::Transaction(Database& database, Kind kind)
    : database_(database), rollback_(database.prepare("ROLLBACK")) {
  if (kind == Write && database.readOnly()) {
    throw StoreError(Text::tr("Cannot change %1: it is read-only.").arg(database.path()));
  }
  // A writer locks at once: SQLite would not wait for a lock that it has to upgrade.
  database.run(kind == Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (open_) rollback_.exec();
}

void Transaction::commit() {
  database_.run("COMMIT");
  open_ = false;
}

Digest digestFromHex(QStringView hex) {
  return {hex.left(16).toULongLong(nullptr, 16), hex.mid(16).toULongLong(nullptr, 16)};
}

}  // namespace poolbench

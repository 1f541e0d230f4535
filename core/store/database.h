#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>
#include <cstring>
#include <optional>
#include <vector>

#include "core/cache/digest.h"

namespace poolbench {

/// One SQLite connection, on which every failure is a StoreError.
class Database {
 public:
  Database(const QString& path, bool readOnly);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  const QString& path() const { return path_; }
  bool readOnly() const { return readOnly_; }

  QSqlQuery prepare(const QString& sql);
  void execute(QSqlQuery& query, const QVariantList& values);
  QSqlQuery run(const QString& sql, const QVariantList& values = {});
  /// Steps to the next row. Unlike QSqlQuery's, it never takes a failure for the end.
  bool next(QSqlQuery& query);
  /// The first column of the first row, if there is one.
  std::optional<std::int64_t> integer(const QString& sql, const QVariantList& values = {});
  /// Never waits for a writer: it gives the previous answer instead.
  std::int64_t dataVersion();

 private:
  [[noreturn]] void raise(const QSqlError& error) const;

  /// Declared first, so that it outlives the handle.
  struct Registration {
    QString name;
    ~Registration() { QSqlDatabase::removeDatabase(name); }
  } registration_;
  QSqlDatabase handle_;
  QString path_;
  bool readOnly_;
  std::int64_t dataVersion_ = 0;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  enum Kind { Read, Write };

  Transaction(Database& database, Kind kind);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database& database_;
  QSqlQuery rollback_;
  bool open_ = true;
};

/// QVariant has no constructor for `long`.
inline QVariant sqlId(std::int64_t id) { return static_cast<qlonglong>(id); }

Digest digestFromHex(QStringView hex);

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "Stored arrays are little-endian.");

template <class T>
QByteArray toBlob(const std::vector<T>& values) {
  return QByteArray(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

template <class T>
std::vector<T> fromBlob(const QVariant& column) {
  const QByteArray bytes = column.toByteArray();
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

}  // namespace poolbench

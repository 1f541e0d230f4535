#pragma once

#include <QHash>
#include <span>

#include "core/store/database.h"
#include "core/store/run_record.h"

// The tables runs, run_settings and setting_values.
namespace poolbench {

/// The runs that are not deleted and meet an SQL condition, by ascending id.
std::vector<RunRecord> readRuns(Database& database, const QString& condition);

/// An SQL list, such as `(1,2)`.
QString idList(std::span<const RunId> ids);

/// Adds pending runs within one transaction.
class RunWriter {
 public:
  explicit RunWriter(Database& database);

  /// Takes the record's identity, labels, settings and origin, and none of its figures.
  RunId add(const RunRecord& run, std::int64_t splitSet);

 private:
  std::int64_t settingId(const QString& key, const QString& value);

  Database& database_;
  QSqlQuery insertRun_;
  QSqlQuery insertSetting_;
  QHash<std::pair<QString, QString>, std::int64_t> settingIds_;
};

}  // namespace poolbench

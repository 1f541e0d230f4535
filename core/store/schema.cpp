#include "core/store/schema.h"

#include <array>

#include "core/compute/errors.h"
#include "core/store/database.h"

namespace poolbench {
namespace {

constexpr int kApplicationId = 0x506f6f6c;  // "Pool"

// Migration n takes a file from version n to n + 1. Never edit one that has been released.
constexpr std::array kMigrations{R"(
CREATE TABLE datasets (
  id INTEGER PRIMARY KEY,
  fingerprint TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  source TEXT NOT NULL,
  root TEXT NOT NULL,
  layout TEXT NOT NULL,
  benchmark TEXT NOT NULL,
  synthetic INTEGER NOT NULL,
  multi_label INTEGER NOT NULL,
  classes TEXT NOT NULL,
  paths_digest TEXT NOT NULL);
CREATE TABLE images (
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  position INTEGER NOT NULL,
  path TEXT NOT NULL,
  labels BLOB NOT NULL,
  ignored_labels BLOB NOT NULL,
  PRIMARY KEY (dataset, position)) WITHOUT ROWID;
CREATE TABLE split_sets (
  id INTEGER PRIMARY KEY,
  dataset INTEGER NOT NULL REFERENCES datasets,
  members_digest TEXT NOT NULL,
  UNIQUE (dataset, members_digest));
CREATE TABLE splits (
  split_set INTEGER NOT NULL REFERENCES split_sets ON DELETE CASCADE,
  position INTEGER NOT NULL,
  train BLOB NOT NULL,
  validation BLOB NOT NULL,
  test BLOB NOT NULL,
  pinned BLOB NOT NULL,
  PRIMARY KEY (split_set, position));
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  identity TEXT NOT NULL UNIQUE,
  split_set INTEGER NOT NULL REFERENCES split_sets,
  splits_digest TEXT NOT NULL,
  name TEXT NOT NULL,
  note TEXT NOT NULL,
  tried INTEGER NOT NULL,
  version TEXT NOT NULL,
  created INTEGER NOT NULL,
  queue_position INTEGER NOT NULL DEFAULT 0,
  state TEXT NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'done', 'failed')),
  error TEXT NOT NULL DEFAULT '',
  deleted INTEGER,
  finished INTEGER,
  seconds TEXT,
  dimensions INTEGER,
  mean REAL,
  deviation REAL,
  split_scores BLOB,
  converged INTEGER);
CREATE TABLE setting_values (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  UNIQUE (key, value));
CREATE TABLE run_settings (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  setting INTEGER NOT NULL REFERENCES setting_values,
  PRIMARY KEY (run, setting)) WITHOUT ROWID;
CREATE VIEW settings AS
  SELECT run, key, value FROM run_settings JOIN setting_values ON id = setting;
CREATE TABLE split_results (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  position INTEGER NOT NULL,
  score REAL,
  converged INTEGER NOT NULL,
  chosen TEXT NOT NULL,
  images BLOB,
  scores BLOB NOT NULL,
  PRIMARY KEY (run, position));
CREATE TABLE claims (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  claimant TEXT NOT NULL,
  running INTEGER NOT NULL,
  PRIMARY KEY (run, claimant)) WITHOUT ROWID
)"};

std::size_t schemaVersion(Database& database) {
  const std::size_t version = database.integer("PRAGMA user_version").value_or(0);
  const bool ours = database.integer("PRAGMA application_id") == kApplicationId;
  if (!ours && (version != 0 || database.integer("SELECT count(*) FROM sqlite_master") != 0)) {
    throw InputError(Text::tr("%1 is not a Poolbench store.").arg(database.path()));
  }
  if (version > kMigrations.size()) {
    throw InputError(Text::tr("%1 comes from a newer version of Poolbench. Update the program, or "
                              "use another workspace.")
                         .arg(database.path()));
  }
  return version;
}

}  // namespace

void migrateSchema(Database& database) {
  if (const Transaction look(database, Transaction::Read);
      schemaVersion(database) == kMigrations.size()) {
    return;
  }
  Transaction transaction(database, Transaction::Write);
  // Read again, since another process may have been quicker.
  for (std::size_t step = schemaVersion(database); step < kMigrations.size(); ++step) {
    for (const QString& statement : QString(kMigrations[step]).split(';')) database.run(statement);
  }
  database.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
  database.run(QString("PRAGMA user_version = %1").arg(kMigrations.size()));
  transaction.commit();
}

}  // namespace poolbench

// The part of Store through which runs arrive from the queue.
#include <algorithm>

#include "core/compute/version.h"
#include "core/store/claimant.h"
#include "core/store/dataset_rows.h"
#include "core/store/result_rows.h"
#include "core/store/run_rows.h"
#include "core/store/store.h"

namespace poolbench {
namespace {

/// Writes a dataset or a set of splits only when it differs from the previous run's.
class SharedRows {
 public:
  explicit SharedRows(Database& database) : database_(database) {}

  std::int64_t dataset(const Experiment& experiment) {
    if (experiment.dataset.get() != dataset_) {
      dataset_ = experiment.dataset.get();
      datasetId_ = writeDataset(database_, *dataset_, true);
      splits_ = nullptr;
    }
    return datasetId_;
  }

  std::int64_t splitSet(const Experiment& experiment) {
    const std::int64_t owner = dataset(experiment);
    if (splits_ == nullptr || *splits_ != experiment.splits) {
      splits_ = &experiment.splits;
      splitSetId_ = writeSplitSet(database_, owner, *splits_);
    }
    return splitSetId_;
  }

 private:
  Database& database_;
  const Dataset* dataset_ = nullptr;
  const std::vector<Split>* splits_ = nullptr;
  std::int64_t datasetId_ = 0;
  std::int64_t splitSetId_ = 0;
};

void dropDeadClaims(Database& database) {
  QStringList tokens;
  for (QSqlQuery rows = database.run("SELECT DISTINCT claimant FROM claims");
       database.next(rows);) {
    tokens << rows.value(0).toString();
  }
  for (const QString& token : tokens) {
    if (Claimant::alive(database.path(), token)) continue;
    database.run("DELETE FROM claims WHERE claimant = ?", {token});
    Claimant::forget(database.path(), token);
  }
}

}  // namespace

std::vector<RunId> Store::add(std::span<const Experiment> experiments, const RunLabels& labels) {
  std::vector<RunId> ids;
  if (readOnly()) {
    for (const Experiment& experiment : experiments) {
      if (const auto id = find(experiment.identity)) ids.push_back(*id);
    }
    if (ids.size() == experiments.size()) return ids;
  }

  Transaction transaction(*database_, Transaction::Write);
  SharedRows shared(*database_);
  RunWriter writer(*database_);
  RunRecord run{.name = labels.name,
                .tried = labels.tried,
                .version = programVersion(),
                .created = QDateTime::currentDateTime()};
  for (const Experiment& experiment : experiments) {
    // Even for a stored run, so that a dataset that has moved is found again.
    shared.dataset(experiment);
    if (const auto id = find(experiment.identity)) {
      if (!labels.name.isEmpty()) {
        database_->run("UPDATE runs SET name = ? WHERE id = ? AND name = ''",
                       {labels.name, sqlId(*id)});
      }
      ids.push_back(*id);
      continue;
    }
    database_->run("DELETE FROM runs WHERE identity = ?", {experiment.identity.hex()});
    run.identity = experiment.identity;
    run.splitsDigest = experiment.splitsDigest;
    run.settings = experiment.settings.values();
    ids.push_back(writer.add(run, shared.splitSet(experiment)));
  }
  transaction.commit();
  return ids;
}

void Store::claim(std::span<const RunId> ids, const Claimant& claimant, RunStatus status) {
  const QString unfinished = " WHERE state != 'done' AND id IN " + idList(ids);
  Transaction transaction(*database_, Transaction::Write);
  dropDeadClaims(*database_);
  database_->run("UPDATE runs SET state = 'pending', error = ''" + unfinished);
  database_->run("INSERT OR REPLACE INTO claims SELECT id, ?, ? FROM runs" + unfinished,
                 {claimant.token(), status == RunStatus::Running});
  transaction.commit();
}

void Store::release(std::span<const RunId> ids, const Claimant& claimant) {
  Transaction transaction(*database_, Transaction::Write);
  database_->run("DELETE FROM claims WHERE claimant = ? AND run IN " + idList(ids),
                 {claimant.token()});
  transaction.commit();
}

void Store::setQueueOrder(std::span<const RunId> ids) {
  Transaction transaction(*database_, Transaction::Write);
  std::int64_t position = database_->integer("SELECT max(queue_position) FROM runs").value_or(0);
  QSqlQuery update = database_->prepare("UPDATE runs SET queue_position = ? WHERE id = ?");
  for (const RunId id : ids) database_->execute(update, {sqlId(++position), sqlId(id)});
  transaction.commit();
}

void Store::finish(RunId id, const RunResult& result) {
  Transaction transaction(*database_, Transaction::Write);
  const auto splitSet = database_->integer(
      "SELECT split_set FROM runs WHERE id = ? AND state != 'done'", {sqlId(id)});
  if (!splitSet) return;
  writeResult(*database_, id, readSplitSet(*database_, *splitSet), result,
              QDateTime::currentDateTime(), programVersion());
  transaction.commit();
}

void Store::fail(RunId id, const QString& error) {
  Transaction transaction(*database_, Transaction::Write);
  database_->run("UPDATE runs SET state = 'failed', error = ? WHERE id = ? AND state != 'done'",
                 {error, sqlId(id)});
  transaction.commit();
}

}  // namespace poolbench

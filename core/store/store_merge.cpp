// The part of Store through which runs arrive from another store.
#include "core/store/dataset_rows.h"
#include "core/store/result_rows.h"
#include "core/store/run_rows.h"
#include "core/store/store.h"

namespace poolbench {
namespace {

bool hasFinished(Database& database, const Digest& identity) {
  return database
      .integer("SELECT id FROM runs WHERE identity = ? AND state = 'done'", {identity.hex()})
      .has_value();
}

/// The results of the first of `runs` and of some that follow it on the same splits.
std::vector<RunResult> readSomeResults(Database& database, std::span<const RunRecord> runs,
                                       const std::vector<Split>& splits) {
  constexpr std::size_t kMostRuns = 200;
  constexpr std::size_t kMostScores = 4'000'000;
  const Transaction transaction(database, Transaction::Read);
  std::vector<RunResult> results;
  std::size_t scores = 0;
  for (const RunRecord& run : runs.first(std::min(kMostRuns, runs.size()))) {
    if (scores > kMostScores || run.fingerprint != runs.front().fingerprint ||
        run.splitsDigest != runs.front().splitsDigest)
      break;
    results.push_back({readSplitResults(database, run.id, splits), run.dimensions, run.seconds});
    for (const SplitResult& split : results.back().splits) scores += split.scores.size();
  }
  return results;
}

}  // namespace

// Short transactions, so that a long merge holds up nobody and can be stopped anywhere. The two
// stores are never locked at once.
MergeCounts Store::merge(const Store& other) {
  MergeCounts counts;
  std::vector<RunRecord> runs = other.runs();
  std::erase_if(runs, [](const RunRecord& run) { return run.status != RunStatus::Done; });
  counts.present = static_cast<int>(std::erase_if(
      runs, [&](const RunRecord& run) { return hasFinished(*database_, run.identity); }));
  std::optional<Dataset> dataset;
  for (std::size_t next = 0; next < runs.size();) {
    const RunRecord& first = runs[next];
    if (!dataset || dataset->fingerprint != first.fingerprint) dataset = other.dataset(first.id);
    const std::vector<Split> splits = other.splits(first.id);
    const std::vector<RunResult> results =
        readSomeResults(*other.database_, std::span(runs).subspan(next), splits);

    Transaction transaction(*database_, Transaction::Write);
    const std::int64_t splitSet =
        writeSplitSet(*database_, writeDataset(*database_, *dataset, false), splits);
    RunWriter writer(*database_);
    for (const RunResult& result : results) {
      const RunRecord& run = runs[next++];
      // Another process may have been quicker.
      if (hasFinished(*database_, run.identity)) {
        ++counts.present;
        continue;
      }
      std::optional<RunId> id = find(run.identity);
      if (!id) {
        database_->run("DELETE FROM runs WHERE identity = ?", {run.identity.hex()});
        id = writer.add(run, splitSet);
      }
      writeResult(*database_, *id, splits, result, run.finished, run.version);
      ++counts.added;
    }
    transaction.commit();
  }
  return counts;
}

}  // namespace poolbench

#include "app/running.h"

#include <QSet>
#include <algorithm>

#include "app/stored_runs.h"
#include "app/terminal/output.h"
#include "core/dataset/units.h"
#include "core/report/run_table.h"
#include "core/report/table_formats.h"
#include "ui/common/labels.h"

namespace poolbench {
namespace {

void noteMissingBoxes(Invocation& invocation, const std::vector<Experiment>& experiments) {
  const auto cropping = std::ranges::find_if(
      experiments, [](const Experiment& each) { return each.settings.is("image.crop", "true"); });
  if (cropping == experiments.end()) return;
  const Dataset& dataset = *cropping->dataset;
  const std::size_t whole = dataset.samples.size() - boxCount(dataset);
  if (whole == 0) return;
  invocation.note(
      QString("image.crop is true, but there is no box for %1 of %2. Those are read whole.")
          .arg(QString::number(whole), counted(dataset.samples.size(), "image")));
}

Worked workThrough(Invocation& invocation, Runner& runner, const std::vector<RunId>& ids,
                   RunnerObserver observer = {}) {
  observer.started = [&](const std::vector<RunId>&) { invocation.progress().restart(); };
  Worked worked;
  if (!runner.queue().empty()) worked.summary = runner.work(invocation.job(), observer);
  worked.runs = invocation.workspace().openStore().runs(ids);
  for (const RunRecord& run : worked.runs) {
    if (run.converged) continue;
    invocation.note(QString("Run %1: the SVM did not converge in every split, so its score may be "
                            "off. A lower classifier.cost converges sooner.")
                        .arg(run.id));
  }
  return worked;
}

}  // namespace

void announceLongWork(Invocation& invocation, std::span<const Experiment> pending,
                      const QString& what) {
  if (pending.empty()) return;
  announceLongWork(invocation,
                   estimate(pending, invocation.workspace().cache(), invocation.job().silent()),
                   what);
}

void announceLongWork(Invocation& invocation, const Estimate& expected, const QString& what) {
  constexpr double kLongSeconds = 5;
  if (expected.seconds < kLongSeconds) return;
  invocation.note(QString("%1 to do. Expect about %2, %3 of memory and %4 of cache.")
                      .arg(what, durationText(expected.seconds), bytesText(expected.memoryBytes),
                           bytesText(expected.diskBytes)));
}

void Worked::throwIfAnyFailed() const {
  if (summary.failures.empty()) return;
  QStringList lines;
  bool badInput = true;
  QHash<QString, int> alike;
  for (const RunFailure& failure : summary.failures) ++alike[failure.error];
  for (const RunFailure& failure : summary.failures) {
    badInput = badInput && failure.badInput;
    const int runs = alike.take(failure.error);
    if (runs == 0) continue;
    const QString others = runs > 1 ? QString(" and %1 more").arg(runs - 1) : QString();
    lines << QString("Run %1%2 failed: %3").arg(QString::number(failure.id), others, failure.error);
  }
  if (badInput) throw InputError(lines.join('\n'));
  throw Error(lines.join('\n'));
}

Worked runExperiments(Invocation& invocation, std::vector<Experiment> experiments) {
  noteMissingBoxes(invocation, experiments);
  Runner runner(invocation.workspace());
  const std::vector<RunId> ids =
      runner.enqueue(experiments, {invocation.arguments().text("--name")});
  const std::vector<RunId> queue = runner.queue();
  QSet<RunId> queued(queue.begin(), queue.end());
  std::vector<Experiment> pending;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (queued.remove(ids[i])) pending.push_back(std::move(experiments[i]));
  }
  const std::size_t stored = QSet<RunId>(ids.begin(), ids.end()).size() - queue.size();
  if (stored > 0) invocation.note(counted(stored, "run") + " already stored.");
  announceLongWork(invocation, pending, counted(pending.size(), "run"));
  pending.clear();
  return workThrough(invocation, runner, ids);
}

Worked resumeRuns(Invocation& invocation, const std::vector<RunId>& ids) {
  Runner runner(invocation.workspace());
  runner.resume(ids);
  // Only the runner opens their datasets, so each dataset's runs are announced in turn.
  const auto announce = [&](std::span<const Experiment> batch) {
    announceLongWork(invocation, batch, counted(batch.size(), "run"));
  };
  return workThrough(invocation, runner, ids, {.prepared = announce});
}

QJsonObject workedJson(const Invocation& invocation, const Worked& worked) {
  StageSeconds spent = worked.summary.seconds;
  spent[static_cast<int>(Stage::Reading)] += invocation.readingSeconds();
  return {{"runs", runsJson(refsTo(worked.runs))},
          {"seconds", secondsJson(spent, invocation.elapsedSeconds())}};
}

void reportRuns(Invocation& invocation, const Worked& worked) {
  const RunRefs runs = refsTo(worked.runs);
  Table table = runTable(runs);
  if (!invocation.json()) table.notes += searchNotes(invocation.workspace().openStore(), runs);
  invocation.print(workedJson(invocation, worked), formatTable(table, TableFormat::Text));
  worked.throwIfAnyFailed();
}

}  // namespace poolbench

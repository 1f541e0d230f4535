#include "app/running.h"

#include <QSet>
#include <algorithm>

#include "app/stored_runs.h"
#include "app/terminal/output.h"
#include "core/dataset/units.h"
#include "core/experiment/evaluation.h"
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

Worked workThrough(Invocation& invocation, Runner& runner, const std::vector<RunId>& ids) {
  Worked worked;
  if (!runner.queue().empty()) {
    worked.summary = runner.work(invocation.job(), {.started = [&](const std::vector<RunId>&) {
                                   invocation.progress().restart();
                                 }});
  }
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
  constexpr double kLongSeconds = 5;
  if (pending.empty()) return;
  const Estimate expected =
      estimate(pending, invocation.workspace().cache(), invocation.job().silent());
  if (expected.seconds < kLongSeconds) return;
  invocation.note(QString("%1 to do. Expect about %2, %3 of memory and %4 of cache.")
                      .arg(what, durationText(expected.seconds), bytesText(expected.memoryBytes),
                           bytesText(expected.diskBytes)));
}

void Worked::throwIfAnyFailed() const {
  if (summary.failures.empty()) return;
  QStringList lines;
  bool badInput = true;
  for (const RunFailure& failure : summary.failures) {
    lines << QString("Run %1 failed: %2").arg(QString::number(failure.id), failure.error);
    badInput = badInput && failure.badInput;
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
  return workThrough(invocation, runner, ids);
}

QJsonObject workedJson(const Invocation& invocation, const Worked& worked) {
  StageSeconds spent = worked.summary.seconds;
  spent[static_cast<int>(Stage::Reading)] += invocation.readingSeconds();
  return {{"runs", runsJson(refsTo(worked.runs))},
          {"seconds", secondsJson(spent, invocation.elapsedSeconds())}};
}

void reportRuns(Invocation& invocation, const Worked& worked) {
  invocation.print(workedJson(invocation, worked),
                   formatTable(runTable(refsTo(worked.runs)), TableFormat::Text));
  worked.throwIfAnyFailed();
}

}  // namespace poolbench

#include "ui/compare/run_explainer.h"

#include <QVBoxLayout>

#include "core/report/run_facts.h"
#include "core/workspace/workspace.h"
#include "ui/results/task_strip.h"

namespace poolbench {

PictureItem testPicture(const Dataset& dataset, int sample, const QString& caption,
                        const QString& remark) {
  const Sample& image = dataset.samples[sample];
  QStringList classes;
  for (const int label : image.labels) classes.append(dataset.classes[label]);
  return {
      dataset.pathOf(image),
      {.whiteLevel = dataset.whiteLevel},
      caption,
      QStringList{image.path, RunExplainer::tr("True class: %1").arg(classes.join(", ")), remark}
          .join('\n')};
}

RunExplainer::RunExplainer(Session& session, Qt::Orientation arrangement, QWidget* parent)
    : QWidget(parent),
      session_(session),
      task_(session.limits()),
      panel_(new ContributionPanel(session, arrangement)) {
  auto* progress = new TaskStrip(task_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(panel_, 1);
  column->addWidget(progress);
  connect(&task_, &Task::failed, panel_, &ContributionPanel::showMessage);
  connect(progress, &TaskStrip::cancelled, this, [this] { clear(tr("Cancelled.")); });
}

void RunExplainer::clear(const QString& message) {
  task_.cancel();
  panel_->showMessage(message);
}

void RunExplainer::explain(const ScoredRun& run, const Outcome& outcome, std::optional<int> rival) {
  const RunRecord& record = run.record;
  const bool ready = trained_ && trained_->run == record.id && trained_->split == outcome.split;
  if (!ready) {
    panel_->showMessage(tr("%1: training the model of split %2…")
                            .arg(runTitle(record), QString::number(outcome.split + 1)));
  }
  const bool sameImages = trained_ && trained_->dataset->fingerprint == record.fingerprint;
  const std::vector<int>& labels = run.dataset->samples[outcome.sample].labels;
  const int label = labels.empty() ? outcome.predicted : labels.front();
  const QString title =
      (outcome.correct ? tr("%1 is right in split %2: %3") : tr("%1 is wrong in split %2: %3"))
          .arg(runTitle(record), QString::number(outcome.split + 1),
               run.dataset->classes[outcome.predicted]);

  task_.start(
      [workspace = session_.workspace(), id = record.id, outcome,
       known = sameImages ? trained_->dataset : session_.dataset(),
       trained = ready ? trained_ : std::nullopt](const Job& job) mutable {
        if (!trained) {
          const Experiment experiment = workspace->experimentOf(id, job.part(0, 0.1), known);
          trained =
              Trained{id, outcome.split, experiment.dataset,
                      trainModel(experiment, outcome.split, workspace->cache(), job.part(0.1, 1))};
        }
        return std::pair(*trained, explainImage(trained->model, *trained->dataset, outcome.sample));
      },
      [this, title, label, rival](std::pair<Trained, ExplainedImage> explained) {
        trained_ = std::move(explained.first);
        panel_->showImage(title, std::move(explained.second), label, rival);
      });
}

}  // namespace poolbench

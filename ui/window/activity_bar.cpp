#include "ui/window/activity_bar.h"

#include <QProgressBar>

#include "core/report/run_facts.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace poolbench {
namespace {

constexpr int kActivitySteps = 1000;
constexpr int kStatusMilliseconds = 8000;

}  // namespace

ActivityBar::ActivityBar(Workbench& bench)
    : bench_(bench),
      result_(pushButton({}, "lastResult")),
      resume_(pushButton({}, "resumeInterrupted")),
      activity_(plainLabel()),
      progress_(new QProgressBar),
      cancel_(pushButton(tr("Cancel"), "cancelActivity")) {
  activity_->setObjectName("activity");
  progress_->setObjectName("progress");
  progress_->setAccessibleName(tr("Progress"));
  progress_->setRange(0, kActivitySteps);
  progress_->setTextVisible(false);
  progress_->setFixedSize(160, 10);
  result_->setFlat(true);
  result_->setCursor(Qt::PointingHandCursor);
  setTextColour(result_, betterColour(palette()));
  for (QWidget* widget :
       std::initializer_list<QWidget*>{result_, resume_, activity_, progress_, cancel_}) {
    addPermanentWidget(widget);
    widget->hide();
  }
  setFixedHeight(cancel_->sizeHint().height() + 6);
  setSizeGripEnabled(false);

  Session& session = bench.session;
  connect(&session, &Session::statusReported, this,
          [this](const QString& text) { showMessage(text, kStatusMilliseconds); });
  connect(&session.opening(), &Task::runningChanged, this, &ActivityBar::follow);
  connect(&session.opening(), &Task::progressed, this, &ActivityBar::showProgress);
  connect(&bench.queue.worker(), &Task::progressed, this,
          [this](Progress progress, std::optional<double> left) {
            if (!opening()) showProgress(progress, left);
          });
  connect(&bench.queue, &QueueDriver::changed, this, &ActivityBar::follow);
  connect(&bench.queue, &QueueDriver::finished, this, &ActivityBar::showResult);
  connect(result_, &QPushButton::clicked, this, [&session] { session.showView(View::Results); });
  connect(resume_, &QPushButton::clicked, this,
          [this] { bench_.queue.resume(bench_.queue.interrupted()); });
  connect(cancel_, &QPushButton::clicked, this,
          [this] { opening() ? bench_.session.opening().cancel() : bench_.queue.cancelAll(); });
  follow();
}

void ActivityBar::follow() {
  const bool busy = opening() || bench_.queue.waiting() > 0;
  if (busy && progress_->isHidden()) showProgress({}, {});
  for (QWidget* widget : std::initializer_list<QWidget*>{activity_, progress_, cancel_}) {
    widget->setVisible(busy);
  }
  const std::size_t interrupted = bench_.queue.interrupted().size();
  resume_->setText(tr("Resume interrupted runs (%1)").arg(interrupted));
  resume_->setVisible(interrupted > 0 && !busy);
}

void ActivityBar::showProgress(Progress progress, std::optional<double> secondsLeft) {
  QString text = progressText(progress, secondsLeft);
  const int runs = bench_.queue.waiting();
  if (!opening() && runs > 1) text = tr("Runs left: %1").arg(runs) + " · " + text;
  activity_->setText(text);
  progress_->setValue(qRound(progress.fraction * kActivitySteps));
}

void ActivityBar::showResult(const RunRecord& run) {
  const QString score = scoreCell(run).fullText();
  result_->setText(tr("Run %1 scored %2 on the test images. Show results").arg(run.id).arg(score));
  result_->show();
}

}  // namespace poolbench

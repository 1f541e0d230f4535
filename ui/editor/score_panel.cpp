#include "ui/editor/score_panel.h"

#include <QGridLayout>
#include <QProgressBar>
#include <cmath>

#include "core/report/run_facts.h"
#include "core/settings/setting_lookup.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/editor/split_chart.h"

namespace poolbench {
namespace {

constexpr int kScoreProgressSteps = 1000;

QString signedPoints(double points) { return QString::asprintf("%+.2f", points).replace('-', "−"); }

}  // namespace

ScorePanel::ScorePanel(Session& session, LiveScore& live)
    : session_(session),
      live_(live),
      title_(mutedLabel()),
      score_(headingLabel({}, 1.8)),
      status_(mutedLabel()),
      baseline_(mutedLabel()),
      difference_(headingLabel({}, 1.8)),
      verdict_(mutedLabel()),
      progress_(new QProgressBar),
      compute_(pushButton({}, "computeScore")),
      pin_(pushButton(tr("Pin as baseline"), "pinBaseline",
                      tr("Compare later edits with these settings, split by split."))),
      keep_(makePrimary(pushButton(
          tr("Keep as a run"), "keepRun",
          tr("Score these settings on the test images, and store the result with the number of "
             "settings that were tried on the way.")))) {
  setFrameShape(QFrame::StyledPanel);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  title_->setObjectName("scoreTitle");
  score_->setObjectName("score");
  status_->setObjectName("scoreStatus");
  difference_->setObjectName("difference");
  verdict_->setObjectName("verdict");
  // Their text changes all the time, and must not move the picture above.
  for (QLabel* label : {title_, score_, status_, baseline_, difference_, verdict_}) {
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }
  progress_->setRange(0, kScoreProgressSteps);
  progress_->setTextVisible(false);
  progress_->setFixedHeight(4);
  progress_->setAccessibleName(tr("Progress of the live score"));
  QSizePolicy policy = progress_->sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  progress_->setSizePolicy(policy);

  auto* scoreRow = new QHBoxLayout;
  scoreRow->addWidget(score_, 1);
  scoreRow->addWidget(compute_);
  auto* buttons = new QVBoxLayout;
  buttons->addWidget(pin_);
  buttons->addWidget(keep_);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(12, 8, 12, 3);
  grid->setHorizontalSpacing(16);
  grid->setVerticalSpacing(1);
  grid->addWidget(title_, 0, 0);
  grid->addLayout(scoreRow, 1, 0);
  grid->addWidget(status_, 2, 0);
  grid->addWidget(baseline_, 0, 1);
  grid->addWidget(difference_, 1, 1);
  grid->addWidget(verdict_, 2, 1);
  grid->addWidget(new SplitChart(live), 0, 2, 3, 1);
  grid->addLayout(buttons, 0, 3, 3, 1);
  grid->addWidget(progress_, 3, 0, 1, 4);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(1, 1);

  connect(compute_, &QPushButton::clicked, this,
          [this] { live_.state() == LiveScore::State::Scoring ? live_.stop() : live_.start(); });
  connect(pin_, &QPushButton::clicked, &live, &LiveScore::pinBaseline);
  connect(keep_, &QPushButton::clicked, this, [this] {
    session_.enqueue({session_.dataset(), {session_.settings()}});
  });
  connect(&live.task(), &Task::progressed, this,
          [this](Progress progress, std::optional<double> left) {
            if (live_.state() != LiveScore::State::Scoring) return;
            progress_->setValue(qRound(progress.fraction * kScoreProgressSteps));
            status_->setText(progressText(progress, left));
          });
  const auto follow = [this] {
    showScore();
    showDifference();
    showState();
  };
  connect(&live, &LiveScore::changed, this, follow);
  follow();
}

void ScorePanel::showScore() {
  const ValidationScore& score = live_.score();
  const QString measure = score.multiLabel ? tr("Mean average precision") : tr("Accuracy");
  title_->setText(score.accuracies.empty() ? tr("Live score")
                  : score.folds            ? tr("%1 on folds of the training images").arg(measure)
                                           : tr("%1 on the validation images").arg(measure));
  title_->setToolTip(plainToolTip(tr(
      "No split's test images count towards its live score, so exploring does not spend them.")));
  QString text = "–";
  if (!score.accuracies.empty()) {
    const Spread spread = score.spread();
    text = QString::number(spread.mean, 'f', 2);
    if (score.accuracies.size() > 1) text += " ± " + QString::number(spread.deviation, 'f', 2);
    if (live_.stale()) {
      title_->setText(tr("Stale: scored before the last edit"));
    } else if (!score.complete()) {
      title_->setText(
          tr("So far, on %1 of %2 splits").arg(score.accuracies.size()).arg(score.splitCount));
    }
  }
  score_->setText(text);
  score_->setEnabled(!live_.stale());
}

QString ScorePanel::baselineText() const {
  const Settings& pinned = live_.baseline().settings;
  QStringList values;
  for (const QString& key : differingKeys({&pinned.values(), &live_.score().settings.values()})) {
    values.append(describedValue(key, pinned.text(key)));
  }
  return values.isEmpty() ? tr("Baseline") : tr("Against %1").arg(values.join(", "));
}

void ScorePanel::showDifference() {
  const bool pinned = live_.baseline().complete();
  const bool isBaseline = live_.baseline().identity == live_.score().identity;
  const bool paired = !isBaseline && !live_.differences().empty();
  baseline_->setText(pinned ? baselineText() : tr("Baseline"));
  baseline_->setToolTip(plainToolTip(baseline_->text()));
  pin_->setEnabled(live_.score().complete() && !live_.stale() && !isBaseline);
  QColor colour = palette().color(QPalette::Text);
  if (paired) {
    const PairedDifference difference = live_.pairedDifference();
    const QString verdict = !difference.resolved() ? tr("Not resolved")
                            : difference.mean > 0  ? tr("Better")
                                                   : tr("Worse");
    if (difference.resolved()) {
      colour = difference.mean > 0 ? betterColour(palette()) : worseColour(palette());
    }
    difference_->setText(signedPoints(difference.mean));
    verdict_->setText(
        std::isfinite(difference.low)
            ? tr("%1: 95% interval %2 to %3")
                  .arg(verdict, signedPoints(difference.low), signedPoints(difference.high))
            : tr("One split gives no interval."));
  } else {
    difference_->setText("–");
    verdict_->setText(!pinned      ? tr("The first score becomes the baseline.")
                      : isBaseline ? tr("These settings. Edit them to see a difference.")
                                   : tr("It used other splits. Pin a new one."));
  }
  setTextColour(difference_,
                live_.stale() ? palette().color(QPalette::Disabled, QPalette::Text) : colour);
}

void ScorePanel::showState() {
  using enum LiveScore::State;
  const LiveScore::State state = live_.state();
  const int tried = live_.tried().count(*session_.dataset());
  switch (state) {
    case Waiting:
    case Scoring:
      status_->setText(tr("Scoring…"));
      break;
    case NeedsFeatures:
      status_->setText(
          tr("Scoring these settings takes about %1.").arg(durationText(live_.expected().seconds)));
      break;
    case Done:
      status_->setText(live_.score().converged
                           ? tr("Test images unused · Settings tried: %1").arg(tried)
                           : tr("The solver did not converge."));
      break;
    case Failed:
      status_->setText(tr("These settings cannot be scored."));
      break;
  }
  if (state != Scoring) progress_->reset();
  progress_->setVisible(state == Scoring);
  // A quick re-score needs no Stop button that flashes by.
  compute_->setVisible(state == NeedsFeatures || (state == Scoring && !live_.expected().encoded));
  compute_->setText(state == Scoring ? tr("Stop") : tr("Score now"));
  keep_->setEnabled(state != Failed);
}

}  // namespace poolbench

#include "ui/editor/suggestion_panel.h"

#include <QFormLayout>
#include <QSlider>
#include <algorithm>
#include <cmath>

#include "core/settings/setting_lookup.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/editor/tried_settings.h"
#include "ui/plots/chart_view.h"
#include "ui/settings/setting_field.h"

namespace poolbench {
namespace {

/// Steps that arrive together still appear one by one.
constexpr int kRevealMilliseconds = 220;

}  // namespace

SuggestionPanel::SuggestionPanel(Session& session, const Draft& draft, ImageBins& bins,
                                 TriedSettings& tried)
    : session_(session),
      draft_(draft),
      bins_(bins),
      tried_(tried),
      task_(session.limits()),
      chart_(new ChartView),
      step_(new QSlider(Qt::Horizontal)),
      status_(mutedLabel()),
      use_(makePrimary(pushButton(tr("Use this layout"), "useSuggestion"))) {
  setObjectName("suggestion");
  setFixedWidth(22 * fontMetrics().height());
  chart_->hideTitle();
  step_->setObjectName("suggestionStep");
  step_->setAccessibleName(tr("Step of the search"));
  step_->setPageStep(1);
  step_->setTickPosition(QSlider::TicksBelow);
  status_->setObjectName("suggestionStatus");
  QPushButton* close = pushButton(tr("Close"), "closeSuggestion");

  auto* form = new QFormLayout;
  auto* budget = new SettingField(session, settingSpec("pooling.budget"));
  form->addRow(budget->makeLabel(), budget);
  form->addRow(tr("Step"), step_);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(use_, 1);
  buttons->addWidget(close);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(chart_, 1);
  column->addLayout(form);
  column->addWidget(status_);
  column->addWidget(mutedLabel(
      tr("The bins are chosen on the images that score them, so the curve is optimistic. For a "
         "figure to report, set Layout search to bins.")));
  column->addLayout(buttons);

  reveal_.setInterval(kRevealMilliseconds);
  connect(&reveal_, &QTimer::timeout, this, &SuggestionPanel::revealNext);
  connect(step_, &QSlider::valueChanged, this, &SuggestionPanel::showStep);
  connect(use_, &QPushButton::clicked, this, &SuggestionPanel::use);
  connect(close, &QPushButton::clicked, this, &SuggestionPanel::dismiss);
  connect(&task_, &Task::failed, status_, &QLabel::setText);
  connect(&task_, &Task::progressed, this, [this](Progress progress, std::optional<double> left) {
    if (steps_.empty()) status_->setText(progressText(progress, left));
  });
  connect(&session, &Session::datasetChanged, this, &SuggestionPanel::dismiss);
  // An edit of the layout takes the picture back. Any other edit asks for another search.
  connect(&session, &Session::settingsChanged, this, [this] {
    if (!isHidden() && session_.settings().text("pooling.layout") != layoutBefore_) dismiss();
  });
  connect(&draft, &Draft::changed, this, [this] {
    if (!isHidden()) isVisible() ? search() : dismiss();
  });
  hide();
}

void SuggestionPanel::search() {
  show();
  layoutBefore_ = session_.settings().text("pooling.layout");
  task_.cancel();
  steps_.clear();
  step_->setRange(0, 0);
  showStep();
  status_->setText(draft_.problem());
  if (!draft_.experiment()) return;
  reveal_.start();
  task_.start(
      [this, experiment = draft_.experiment(), settings = session_.settings(),
       cache = session_.cache()](const Job& job, const Task::Post& post) {
        suggestLayout(
            *experiment, experiment->settings.integer("pooling.budget"), cache, job,
            [&](const LayoutStep& step) {
              const Settings stepSettings = Settings(settings).set("pooling.layout", step.layout);
              post([this, step, tried = prepareExperiment(experiment->dataset, stepSettings)] {
                steps_.push_back(step);
                tried_.add(tried);
              });
            });
      },
      [] {});
}

void SuggestionPanel::dismiss() {
  hide();
  task_.cancel();
  reveal_.stop();
  bins_.preview({});
}

void SuggestionPanel::revealNext() {
  const int shown = step_->maximum();
  const bool following = step_->value() == shown;
  if (shown == std::ssize(steps_)) {
    if (task_.running()) return;
    reveal_.stop();
    // It comes to rest on the shortest of the best layouts, which need not be the last.
    const auto best = std::ranges::max_element(steps_, {}, &LayoutStep::accuracy);
    if (following) step_->setValue(static_cast<int>(best - steps_.begin()) + 1);
    return;
  }
  {
    const QSignalBlocker quiet(step_);
    step_->setRange(1, shown + 1);
    if (following) step_->setValue(shown + 1);
  }
  showStep();
}

void SuggestionPanel::showStep() {
  const int chosen = step_->value() - 1;
  use_->setEnabled(chosen >= 0);
  Chart chart{.kind = Chart::Kind::Lines,
              .title = tr("Accuracy against length"),
              .xLabel = tr("Vector length, in thousands"),
              .yLabel = tr("Cross-validated score (%)"),
              .series = {Series{}, Series{.colour = 1}}};
  for (int index = 0; index < step_->maximum(); ++index) {
    const LayoutStep& step = steps_[index];
    const double grain = steps_.front().dimensions >= 10'000 ? 1000
                         : steps_.front().dimensions >= 1000 ? 100
                                                             : 1;
    const ChartPoint point{.x = std::round(step.dimensions / grain) * grain / 1000,
                           .y = step.accuracy,
                           .label = step.layout};
    chart.series[0].points.push_back(point);
    if (index != chosen) continue;
    chart.series[1].points.push_back(point);
    status_->setText(
        tr("Score %1 at a length of %L2").arg(step.accuracy, 0, 'f', 2).arg(step.dimensions));
  }
  chart_->setChart(chart);
  bins_.preview(chosen < 0 ? Layout() : Layout::parse(steps_[chosen].layout));
}

void SuggestionPanel::use() {
  const QString layout = steps_[step_->value() - 1].layout;
  dismiss();
  session_.edit(
      Settings(session_.settings()).set("pooling.layout", layout).set("pooling.search", "none"),
      tr("Use the suggested layout"));
}

}  // namespace poolbench

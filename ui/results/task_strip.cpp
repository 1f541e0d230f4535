#include "ui/results/task_strip.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include "ui/common/labels.h"

namespace poolbench {

TaskStrip::TaskStrip(Task& task, QWidget* parent) : QWidget(parent) {
  auto* bar = new QProgressBar;
  bar->setAccessibleName(tr("Progress"));
  bar->setRange(0, 0);
  auto* cancel = new QPushButton(tr("Cancel"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(bar, 1);
  row->addWidget(cancel);
  hide();

  auto* delay = new QTimer(this);
  delay->setSingleShot(true);
  delay->setInterval(250);
  connect(delay, &QTimer::timeout, this, &QWidget::show);
  if (task.running()) delay->start();
  connect(&task, &Task::runningChanged, this, [this, bar, delay](bool running) {
    hide();
    bar->setRange(0, 0);
    running ? delay->start() : delay->stop();
  });
  connect(&task, &Task::progressed, this, [bar](Progress progress, std::optional<double> left) {
    bar->setRange(0, 1000);
    bar->setValue(qRound(1000 * progress.fraction));
    bar->setFormat(progressText(progress, left));
  });
  connect(cancel, &QPushButton::clicked, &task, &Task::cancel);
  connect(cancel, &QPushButton::clicked, this, &TaskStrip::cancelled);
}

}  // namespace poolbench

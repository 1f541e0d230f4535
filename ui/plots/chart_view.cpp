#include "ui/plots/chart_view.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

#include "ui/common/labels.h"
#include "ui/plots/chart_canvas.h"

namespace poolbench {

ChartView::ChartView(QWidget* parent)
    : QWidget(parent), title_(headingLabel({})), area_(new QScrollArea), notes_(mutedLabel()) {
  title_->setWordWrap(true);
  area_->setWidgetResizable(true);
  area_->setBackgroundRole(QPalette::Base);
  area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(title_);
  column->addWidget(area_, 1);
  column->addWidget(notes_);
}

void ChartView::setChart(const Chart& chart) {
  chart_ = chart;
  title_->setText(chart.title);
  notes_->setText(chart.notes.join(' '));
  notes_->setHidden(chart.notes.isEmpty());
  area_->setAccessibleName(tr("Chart: %1").arg(chart.title));
  auto* canvas = new ChartCanvas(chart, palette(), font());
  canvas->setMinimumHeight(canvas->neededHeight());
  const int scrolled = area_->verticalScrollBar()->value();
  area_->setWidget(canvas);
  area_->verticalScrollBar()->setValue(scrolled);
}

void ChartView::hideTitle() { title_->hide(); }

}  // namespace poolbench

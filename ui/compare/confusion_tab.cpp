#include "ui/compare/confusion_tab.h"

#include "core/report/run_facts.h"
#include "ui/common/labels.h"
#include "ui/compare/confusion_matrix.h"
#include "ui/compare/run_explainer.h"
#include "ui/results/panels.h"

namespace poolbench {

ConfusionTab::ConfusionTab(Session& session, QWidget* parent)
    : QWidget(parent),
      which_(choiceBox("confusionRun", 12)),
      matrix_(new ConfusionMatrix),
      cell_(headingLabel({})),
      pictures_(new PictureList(session.thumbnails(), 68, tr("The images of this cell"))),
      explainer_(new RunExplainer(session, Qt::Horizontal)) {
  which_->setAccessibleName(tr("Run"));
  cell_->setWordWrap(true);
  pictures_->setObjectName("confusedImages");
  pictures_->makeStrip();

  auto* heading = new QHBoxLayout;
  heading->addWidget(which_);
  heading->addWidget(mutedLabel(tr("Rows: true class. Columns: prediction, in %.")), 1);
  auto* counts = new QVBoxLayout;
  counts->addLayout(heading);
  counts->addWidget(matrix_, 1);
  auto* images = new QVBoxLayout;
  images->addWidget(cell_);
  images->addWidget(pictures_);
  images->addWidget(explainer_, 1);
  (new QVBoxLayout(this))
      ->addWidget(
          rememberedSplitter("confusion", Qt::Horizontal, panelOf(counts), 4, panelOf(images), 3));

  connect(which_, &QComboBox::activated, this, &ConfusionTab::showRun);
  connect(matrix_, &ConfusionMatrix::cellChosen, this, &ConfusionTab::list);
  connect(pictures_, &PictureList::itemChosen, this,
          [this](int item) { explainer_->explain(*shownRun(), listed_[item]); });
}

void ConfusionTab::setRuns(std::shared_ptr<const RunPair> pair) {
  pair_ = std::move(pair);
  which_->clear();
  which_->addItem(runTitle(pair_->first->record));
  if (!pair_->single()) which_->addItem(runTitle(pair_->second->record));
  which_->setCurrentIndex(which_->count() - 1);
  which_->setHidden(pair_->single());
  showRun();
}

const std::shared_ptr<const ScoredRun>& ConfusionTab::shownRun() const {
  return which_->currentIndex() == 0 ? pair_->first : pair_->second;
}

void ConfusionTab::showRun() {
  matrix_->setRun(shownRun());
  cell_->setText(tr("Images"));
  pictures_->setItems({});
  pictures_->setPlaceholder(tr("Choose a cell to see its images."));
  explainer_->clear({});
}

void ConfusionTab::list(int label, int predicted) {
  const Dataset& dataset = *shownRun()->dataset;
  listed_ = confusedImages(*shownRun(), label, predicted);
  const QString count = QString::number(listed_.size());
  const QString& name = dataset.classes[label];
  cell_->setText(label == predicted
                     ? tr("%1, recognized: %2").arg(name, count)
                     : tr("%1 taken for %2: %3").arg(name, dataset.classes[predicted], count));
  std::vector<PictureItem> items;
  items.reserve(listed_.size());
  for (const Outcome& outcome : listed_) {
    const QString split = tr("Split %1").arg(outcome.split + 1);
    items.push_back(testPicture(dataset, outcome.sample, split, split));
  }
  pictures_->setItems(std::move(items));
  pictures_->setPlaceholder(tr("This cell has no images."));
  explainer_->clear(listed_.empty() ? QString() : tr("Choose an image to see what each bin adds."));
}

}  // namespace poolbench

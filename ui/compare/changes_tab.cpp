#include "ui/compare/changes_tab.h"

#include <QRadioButton>

#include "ui/compare/run_explainer.h"
#include "ui/results/panels.h"

namespace poolbench {

ChangesTab::ChangesTab(Session& session, QWidget* parent)
    : QWidget(parent),
      fixed_(new QRadioButton),
      broken_(new QRadioButton),
      pictures_(new PictureList(session.thumbnails(), 84, tr("Images whose prediction changed"))),
      first_(new RunExplainer(session, Qt::Vertical)),
      second_(new RunExplainer(session, Qt::Vertical)) {
  fixed_->setObjectName("showFixed");
  fixed_->setToolTip(tr("Wrong in the first run and right in the second, counted in each split."));
  fixed_->setChecked(true);
  broken_->setObjectName("showBroken");
  broken_->setToolTip(tr("Right in the first run and wrong in the second, counted in each split."));
  pictures_->setObjectName("changedImages");
  pictures_->setPlaceholder(tr("No image changed in this direction."));

  auto* choice = new QHBoxLayout;
  choice->addWidget(fixed_);
  choice->addWidget(broken_);
  choice->addStretch();
  auto* gallery = new QVBoxLayout;
  gallery->addLayout(choice);
  gallery->addWidget(pictures_, 1);
  auto* both = new QHBoxLayout;
  both->setSpacing(14);
  both->addWidget(first_, 1);
  both->addWidget(second_, 1);
  (new QVBoxLayout(this))
      ->addWidget(
          rememberedSplitter("changes", Qt::Horizontal, panelOf(gallery), 1, panelOf(both), 2));

  connect(fixed_, &QRadioButton::toggled, this, &ChangesTab::list);
  connect(pictures_, &PictureList::itemChosen, this, &ChangesTab::explain);
}

void ChangesTab::setRuns(std::shared_ptr<const RunPair> pair) {
  pair_ = std::move(pair);
  list();
}

void ChangesTab::list() {
  first_->clear(tr("Choose an image to see which bins helped and hurt in the first run…"));
  second_->clear(tr("…and in the second."));
  listed_.clear();
  std::vector<PictureItem> items;
  if (const std::optional<Comparison>& comparison = pair_->comparison) {
    fixed_->setText(tr("Fixed: %1").arg(comparison->fixed.size()));
    broken_->setText(tr("Broken: %1").arg(comparison->broken.size()));
    // Split by split, so that stepping through them seldom needs another model.
    listed_ = fixed_->isChecked() ? comparison->fixed : comparison->broken;
    const Dataset& dataset = *comparison->dataset;
    for (const auto& [before, after] : listed_) {
      const Outcome& right = after.correct ? after : before;
      items.push_back(
          testPicture(dataset, before.sample, dataset.classes[right.predicted],
                      tr("Split %1: %2 → %3")
                          .arg(QString::number(before.split + 1), dataset.classes[before.predicted],
                               dataset.classes[after.predicted])));
    }
  }
  pictures_->setItems(std::move(items));
}

void ChangesTab::explain(int item) {
  const auto& [before, after] = listed_[item];
  // Both runs are shown against the same class: the one that was given by mistake.
  std::optional<int> mistake;
  if (!pair_->first->dataset->multiLabel) mistake = (after.correct ? before : after).predicted;
  first_->explain(*pair_->first, before, mistake);
  second_->explain(*pair_->second, after, mistake);
}

}  // namespace poolbench

#include "ui/vocabulary/word_panel.h"

#include <QSpinBox>

#include "core/experiment/options.h"
#include "core/report/word_report.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/models/framed_picture.h"
#include "ui/models/picture_list.h"
#include "ui/plots/chart_view.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"

namespace poolbench {
namespace {

PictureItem patchPicture(const Experiment& experiment, const Patch& patch) {
  const Dataset& dataset = *experiment.dataset;
  const Sample& sample = dataset.samples[patch.sample];
  ReadOptions options = readOptions(experiment.settings, dataset, sample);
  const QRectF read = pictureRegion(sample.size, options);
  options.crop =
      QTransform(read.width(), 0, 0, read.height(), read.left(), read.top()).mapRect(patch.rect);
  const QString name = sample.labels.empty() ? QString() : dataset.classes[sample.labels.front()];
  return {dataset.pathOf(sample), options, name, sample.path};
}

}  // namespace

WordPanel::WordPanel(Session& session, ExportButton& exports, QWidget* parent)
    : QWidget(parent),
      session_(session),
      locating_(session.limits()),
      title_(headingLabel({})),
      patches_(new PictureList(session.thumbnails(), 60, tr("Nearest patches"))),
      classes_(new ChartView),
      image_(new QSpinBox),
      picture_(new FramedPicture(tr("Where the word fires"))),
      found_(mutedLabel()) {
  patches_->setObjectName("nearestPatches");
  patches_->setPlaceholder(tr("No patch of the training images is nearest to this word."));
  patches_->setToolTip(tr("Choose a patch to see its image."));
  patches_->makeStrip();
  image_->setObjectName("wordImage");
  image_->setKeyboardTracking(false);
  found_->setObjectName("occurrences");

  auto* choice = new QHBoxLayout;
  choice->addWidget(headingLabel(tr("Where it fires")), 1);
  addLabelled(choice, tr("Image"), image_);
  auto* where = new QVBoxLayout;
  where->addLayout(choice);
  where->addWidget(picture_, 1);
  where->addWidget(found_);
  auto* below = new QHBoxLayout;
  below->setSpacing(14);
  below->addWidget(classes_, 1);
  below->addWidget(panelOf(where), 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(title_);
  column->addWidget(patches_);
  column->addLayout(below, 1);

  exports.addChart(tr("This word's chi-square…"), "chi-square",
                   [this] { return classes_->chart(); });
  exports.addFigure(tr("Where this word fires…"), "occurrences",
                    [this](const QString& path) { picture_->save(path); });
  connect(image_, &QSpinBox::valueChanged, this, &WordPanel::locate);
  connect(patches_, &PictureList::itemChosen, this, [this](int patch) {
    image_->setValue(vocabulary_->report.words[word_].nearest[patch].sample + 1);
  });
  connect(&locating_, &Task::failed, this, [this](const QString& message) {
    picture_->setPicture({}, {});
    found_->setText(message);
  });
}

void WordPanel::setWord(std::shared_ptr<const MeasuredVocabulary> vocabulary, int word) {
  vocabulary_ = std::move(vocabulary);
  word_ = word;
  const Experiment& experiment = vocabulary_->experiment;
  const std::vector<Patch>& nearest = vocabulary_->report.words[word].nearest;
  title_->setText(tr("The patches nearest to word %1").arg(word + 1));
  std::vector<PictureItem> items;
  items.reserve(nearest.size());
  for (const Patch& patch : nearest) items.push_back(patchPicture(experiment, patch));
  patches_->setItems(std::move(items));
  classes_->setChart(chiSquareChart(vocabulary_->report, word, experiment.dataset->classes));

  const QSignalBlocker quiet(image_);
  image_->setRange(1, static_cast<int>(experiment.dataset->samples.size()));
  if (!nearest.empty()) image_->setValue(nearest.front().sample + 1);
  locate();
}

void WordPanel::locate() {
  const int sample = image_->value() - 1;
  locating_.start(
      [vocabulary = vocabulary_, word = word_, sample, cache = session_.cache()](const Job& job) {
        const Experiment& experiment = vocabulary->experiment;
        const Dataset& dataset = *experiment.dataset;
        const Sample& image = dataset.samples[sample];
        Frame frame{{}, seriesColour(4, true)};
        for (const Patch& patch : wordOccurrences(experiment, vocabulary->split,
                                                  vocabulary->channel, word, sample, cache, job)) {
          frame.rects.push_back(patch.rect);
        }
        const ReadOptions options = readOptions(experiment.settings, dataset, image);
        return std::pair(readPicture(dataset.pathOf(image), options).toImage(), frame);
      },
      [this, sample](const std::pair<QImage, Frame>& found) {
        picture_->setPicture(found.first, {found.second});
        found_->setText(tr("Patches in %1: %2")
                            .arg(vocabulary_->experiment.dataset->samples[sample].path,
                                 QString::number(found.second.rects.size())));
      });
}

}  // namespace poolbench

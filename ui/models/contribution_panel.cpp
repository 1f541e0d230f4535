#include "ui/models/contribution_panel.h"

#include <QHeaderView>
#include <QStackedLayout>

#include "core/experiment/options.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/models/framed_picture.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/report_table_view.h"

namespace poolbench {
namespace {

constexpr int kFramedBins = 2;  // Of those that help, and of those that hurt.
constexpr int kRowsBeforeBins = 2;

QString binName(const Bin& bin) {
  if (!bin.shape.parts.empty()) {
    QStringList numbers;
    for (const int part : bin.shape.parts) numbers.append(QString::number(part + 1));
    return ContributionPanel::tr("Part %1").arg(numbers.join(", "));
  }
  const QRectF rect = bin.shape.region.rect();
  if (rect == QRectF(0, 0, 1, 1)) return ContributionPanel::tr("Whole image");
  const auto range = [](double from, double to) {
    return QString("%1–%2%").arg(qRound(100 * from)).arg(qRound(100 * to));
  };
  return QString("x %1, y %2")
      .arg(range(rect.left(), rect.right()), range(rect.top(), rect.bottom()));
}

}  // namespace

ExplainedImage explainImage(const Model& model, const Dataset& images, int sample) {
  const Sample& image = images.samples[sample];
  ReadOptions options = readOptions(model.settings(), images, image);
  options.side = 720;
  options.enlarge = false;
  return {readPicture(images.pathOf(image), options).toImage(),
          partPositions(model.settings(), images, image), model.classes(), model.multiLabel(),
          model.explain(images, sample)};
}

ContributionPanel::ContributionPanel(Session& session, Qt::Orientation arrangement, QWidget* parent)
    : QWidget(parent),
      pages_(new QStackedLayout(this)),
      message_(mutedLabel()),
      title_(headingLabel({})),
      label_(choiceBox("explainedClass", 6)),
      rival_(choiceBox("rivalClass", 6)),
      picture_(new FramedPicture(tr("The bins that help and hurt"))),
      bins_(new ReportTableView(tr("Each bin's contribution"))) {
  message_->setAlignment(Qt::AlignCenter);
  title_->setWordWrap(true);
  bins_->setObjectName("contributions");
  bins_->horizontalHeader()->setStretchLastSection(true);
  picture_->setToolTip(plainToolTip(
      tr("Solid blue frames help most, and dashed orange ones hurt most. Choose a row of the "
         "list to see that bin alone.")));
  auto* exports = new ExportButton(session);
  exports->addFigure(tr("Picture…"), "bins", [this](const QString& path) { picture_->save(path); });
  exports->addTable(tr("Contributions…"), "contributions", [this] { return bins_->table(); });

  auto* heading = new QHBoxLayout;
  heading->addWidget(title_, 1);
  heading->addWidget(exports);
  auto* classes = new QHBoxLayout;
  addLabelled(classes, tr("Class"), label_, 1);
  addLabelled(classes, tr("against"), rival_, 1);
  const bool beside = arrangement == Qt::Horizontal;
  auto* body = new QBoxLayout(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
  body->addWidget(picture_, beside ? 1 : 2);
  body->addWidget(bins_, 1);
  bins_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* column = new QVBoxLayout;
  column->addLayout(heading);
  column->addLayout(classes);
  column->addLayout(body, 1);
  pages_->addWidget(message_);
  pages_->addWidget(panelOf(column));

  connect(label_, &QComboBox::activated, this, &ContributionPanel::breakDown);
  connect(rival_, &QComboBox::activated, this, &ContributionPanel::breakDown);
  connect(bins_, &ReportTableView::rowChosen, this, &ContributionPanel::frameBins);
}

void ContributionPanel::showMessage(const QString& text) {
  message_->setText(text);
  pages_->setCurrentIndex(0);
}

void ContributionPanel::showImage(const QString& title, ExplainedImage image,
                                  std::optional<int> label, std::optional<int> rival) {
  image_ = std::move(image);
  title_->setText(title);
  const Prediction& prediction = image_.explanation.prediction;
  const int explained = label.value_or(prediction.label);
  label_->clear();
  rival_->clear();
  rival_->addItem(tr("nothing: its own score"), -1);
  for (const int other : classesByScore(prediction)) {
    const QString text =
        QString("%1 (%2)").arg(image_.classes[other], signedText(prediction.scores[other]));
    label_->addItem(text, other);
    rival_->addItem(text, other);
    if (!rival && !image_.multiLabel && other != explained) rival = other;
  }
  label_->setCurrentIndex(label_->findData(explained));
  rival_->setCurrentIndex(rival_->findData(rival.value_or(-1)));
  breakDown();
  pages_->setCurrentIndex(1);
}

void ContributionPanel::breakDown() {
  const int label = label_->currentData().toInt();
  if (rival_->currentData().toInt() == label) rival_->setCurrentIndex(0);
  const int rival = rival_->currentData().toInt();
  breakdown_ =
      breakDownScore(image_.explanation, label, rival < 0 ? std::nullopt : std::optional(rival));

  Table table{.title = rival < 0
                           ? image_.classes[label]
                           : tr("%1 against %2").arg(image_.classes[label], image_.classes[rival]),
              .columns = {{tr("Adds"), Column::Kind::Number}, {tr("Bin")}}};
  table.rows.push_back({{signedText(breakdown_.total, 3), {}, true},
                        {rival < 0 ? tr("Score, in all") : tr("Lead, in all"), {}, true}});
  table.rows.push_back({{signedText(breakdown_.bias, 3)}, {tr("Bias")}});
  for (const BinContribution& share : breakdown_.bins) {
    table.rows.push_back(
        {{signedText(share.value, 3)}, {binName(image_.explanation.bins[share.bin])}});
  }
  bins_->setTable(std::move(table));
  frameBins(-1);
}

void ContributionPanel::frameBins(int row) {
  const int count = static_cast<int>(breakdown_.bins.size());
  const int only = row - kRowsBeforeBins;
  std::vector<Frame> frames;
  for (int rank = 0; rank < count; ++rank) {
    const auto& [bin, value] = breakdown_.bins[rank];
    const bool strongest =
        (value > 0 && rank < kFramedBins) || (value < 0 && rank >= count - kFramedBins);
    if (only >= 0 ? rank != only : !strongest) continue;
    // The colours for a dark ground, since each line has a dark edge.
    Frame frame{{}, seriesColour(value < 0 ? 1 : 0, true), signedText(value, 3), value < 0};
    for (const Region& region : image_.explanation.bins[bin].shape.regions(image_.parts)) {
      frame.rects.push_back(region.rect());
    }
    frames.push_back(std::move(frame));
  }
  picture_->setPicture(image_.picture, std::move(frames));
}

}  // namespace poolbench

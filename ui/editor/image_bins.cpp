#include "ui/editor/image_bins.h"

#include "core/experiment/options.h"
#include "ui/common/labels.h"
#include "ui/editor/coverage.h"

namespace poolbench {
namespace {

/// The editor shows the crop that training reads, but at a size that suits a screen.
constexpr int kShownPictureSide = 1400;

}  // namespace

ImageBins::ImageBins(Session& session, const Draft& draft, const LayoutDocument& document,
                     QObject* parent)
    : QObject(parent),
      session_(session),
      draft_(draft),
      document_(document),
      pictureTask_(session.limits()),
      normsTask_(session.limits()) {
  const auto reload = [this] {
    loadPicture();
    measureNorms();
  };
  connect(&session, &Session::currentImageChanged, this, reload);
  connect(&draft, &Draft::changed, this, reload);
  connect(&document, &LayoutDocument::changed, this, &ImageBins::compose);
  connect(&pictureTask_, &Task::failed, this, [this](const QString& message) {
    overlay_.picture = {};
    pictureProblem_ = message;
    emit changed();
  });
  const auto explain = [this](const QString& status) {
    normsStatus_ = status;
    emit changed();
  };
  connect(&normsTask_, &Task::failed, this, explain);
  connect(&normsTask_, &Task::progressed, this,
          [explain](Progress progress, std::optional<double> left) {
            explain(progressText(progress, left));
          });
  reload();
}

void ImageBins::loadPicture() {
  const Dataset& dataset = *session_.dataset();
  ReadOptions options = readOptions(session_.settings(), dataset, sample());
  const std::pair key(sample().content, options.crop);
  if (std::exchange(pictureKey_, key) == key) return;
  options.side = kShownPictureSide;
  options.enlarge = false;
  pictureTask_.start(
      [path = dataset.pathOf(sample()), options](const Job& job) {
        job.throwIfCancelled();
        return readPicture(path, options).toImage().convertToFormat(QImage::Format_RGB32);
      },
      [this](const QImage& picture) {
        overlay_.picture = picture;
        pictureProblem_.clear();
        emit changed();
      });
}

void ImageBins::measureNorms() {
  normsTask_.cancel();
  for (BinNorms& channel : norms_) channel = {channel.channel, {}, {}};
  normsStatus_ = draft_.problem().isEmpty() ? tr("Measuring…") : draft_.problem();
  if (display_ == BinDisplay::Norms && draft_.experiment()) {
    normsTask_.start([experiment = draft_.experiment(), image = session_.currentImage(),
                      cache = session_.cache()](
                         const Job& job) { return binNorms(*experiment, image, cache, job); },
                     [this](std::vector<BinNorms> measured) {
                       norms_ = std::move(measured);
                       if (channel_ >= std::ssize(norms_)) channel_ = 0;
                       compose();
                     });
  }
  compose();
}

void ImageBins::compose() {
  overlay_.parts = partPositions(session_.settings(), *session_.dataset(), sample());
  overlay_.bins = previewing() ? previewed_ : document_.bins();
  overlay_.hiddenLayers = previewing() ? std::set<int>() : document_.hiddenLayers();
  overlay_.emphasizedLayer = previewing() ? previewed_.back().layer : document_.selected();
  if (overlay_.emphasizedBin >= std::ssize(overlay_.bins)) overlay_.emphasizedBin = -1;
  weights_ = normalizationOf(session_.settings()).weights(overlay_.bins, overlay_.parts);
  overlay_.style = display_ == BinDisplay::Outlines   ? Overlay::Style::Outlines
                   : display_ == BinDisplay::Coverage ? Overlay::Style::Coverage
                                                      : Overlay::Style::Values;
  overlay_.values.clear();
  if (display_ == BinDisplay::Weights) overlay_.values = weights_;
  if (norms()) overlay_.values = norms()->before;
  emit changed();
}

void ImageBins::setDisplay(BinDisplay display) {
  display_ = display;
  measureNorms();
}

void ImageBins::emphasize(int bin) {
  if (std::exchange(overlay_.emphasizedBin, bin) != bin) emit changed();
}

void ImageBins::preview(const Layout& layout) {
  previewed_.clear();
  if (!layout.layers.empty()) previewed_ = layout.bins(static_cast<int>(overlay_.parts.size()));
  compose();
}

const BinNorms* ImageBins::norms() const {
  if (norms_.empty() || overlay_.bins.empty() || previewing()) return nullptr;
  return norms_[channel_].before.size() == overlay_.bins.size() ? &norms_[channel_] : nullptr;
}

QStringList ImageBins::channels() const {
  QStringList names;
  for (const BinNorms& channel : norms_) names.append(channel.channel);
  return names;
}

void ImageBins::setChannel(int channel) {
  channel_ = channel;
  compose();
}

QStringList ImageBins::describe(int index) const {
  const Bin& bin = overlay_.bins[index];
  const Dataset& dataset = *session_.dataset();
  QStringList lines{tr("Bin %1 of %2").arg(index + 1).arg(overlay_.bins.size())};
  if (!previewing()) lines.first() += " · " + document_.layout().layers[bin.layer].text();
  for (const int part : bin.shape.parts) lines.append(partName(part));

  const QSize size =
      pictureSize(sample().size, readOptions(session_.settings(), dataset, sample()));
  const QRectF pixels = intoFrame(QRect({}, size), boundsOf(bin, overlay_.parts));
  lines.append(pixels.isNull() ? tr("Hidden in this image")
                               : tr("%1 × %2 pixels at (%3, %4)")
                                     .arg(figureText(pixels.width()), figureText(pixels.height()),
                                          figureText(pixels.x()), figureText(pixels.y())));
  const int count = descriptorCounts(session_.settings(), dataset, sample(), {&bin, 1}).front();
  lines.append(tr("Descriptors: %L1").arg(count));
  lines.append(tr("Weight: %1").arg(figureText(weights_[index])));
  if (norms()) {
    lines.append(tr("Norm: %1 before, %2 after")
                     .arg(figureText(norms()->before[index]), figureText(norms()->after[index])));
  }
  return lines;
}

}  // namespace poolbench

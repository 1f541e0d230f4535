#include "ui/editor/overlay_painter.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "ui/common/figure.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/editor/coverage.h"

namespace poolbench {
namespace {

/// Beyond this many, rounded and shaded outlines are clutter, and too slow to follow a drag.
constexpr std::size_t kMaxOrnateBins = 64;
constexpr int kSavedOverlaySide = 480;

QColor withAlpha(QColor colour, int alpha) {
  colour.setAlpha(alpha);
  return colour;
}

/// Inset and rounded, so that bins which share an edge can be told apart.
QPainterPath outlineOf(const Bin& bin, const QRectF& frame, const PartPositions& parts) {
  QPainterPath outline;
  for (const Region& region : bin.shape.regions(parts)) {
    const QRectF rect = intoFrame(frame, region.rect());
    const double side = std::min(rect.width(), rect.height());
    const double inset = std::min(1.5 + 3 * (bin.layer % 4), side / 8);
    const double radius = std::min(9.0, side / 8);
    QPainterPath piece;
    piece.addRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    outline = outline.isEmpty() ? piece : outline.united(piece);
  }
  return outline;
}

void paintPlainOutlines(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setBrush(Qt::NoBrush);
  for (const Bin& bin : overlay.bins) {
    if (overlay.hiddenLayers.contains(bin.layer)) continue;
    painter.setPen(layerColour(bin.layer));
    for (const Region& region : bin.shape.regions(overlay.parts)) {
      painter.drawRect(intoFrame(frame, region.rect()).adjusted(1, 1, -1, -1));
    }
  }
  painter.restore();
}

void paintOutlines(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  if (overlay.bins.size() > kMaxOrnateBins) return paintPlainOutlines(painter, frame, overlay);
  for (const bool emphasized : {false, true}) {
    for (const Bin& bin : overlay.bins) {
      if (overlay.hiddenLayers.contains(bin.layer)) continue;
      if ((bin.layer == overlay.emphasizedLayer) != emphasized) continue;
      const QPainterPath outline = outlineOf(bin, frame, overlay.parts);
      const double width = emphasized ? 3 : 2;
      painter.strokePath(outline, QPen(layerColour(bin.layer), width));
      // Overlapping bins look like a finer grid; their centres show how many there are.
      if (emphasized && overlay.style == Overlay::Style::Outlines && bin.shape.parts.empty()) {
        painter.setPen(QColor(0, 0, 0, 110));
        painter.setBrush(layerColour(bin.layer));
        painter.drawEllipse(outline.boundingRect().center(), 3.5, 3.5);
      }
    }
  }
}

void paintCoverage(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  const std::vector<CoverageCell> cells = coverageCells(overlay);
  // Ordinary layouts share one scale, so that an edit shows as a change of colour.
  const double most = std::max(6, std::ranges::max(cells, {}, &CoverageCell::bins).bins);
  const double textHeight = painter.fontMetrics().height();
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing, false);
  for (const CoverageCell& cell : cells) {
    const QRectF rect = intoFrame(frame, cell.rect);
    const QColor colour = cell.bins > 0 ? sequentialColour(cell.bins / most) : QColor(Qt::black);
    painter.fillRect(rect, withAlpha(colour, 175));
    if (cell.bins == 0) painter.fillRect(rect, QBrush(Qt::gray, Qt::BDiagPattern));
    if (rect.height() < textHeight || rect.width() < 1.3 * textHeight) continue;
    painter.setPen(QColor(0, 0, 0, 45));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect);
    painter.setPen(inkOn(colour));
    painter.drawText(rect, Qt::AlignCenter, QString::number(cell.bins));
  }
  painter.restore();
}

bool hasValue(const Overlay& overlay, std::size_t bin) {
  return bin < overlay.values.size() && !overlay.hiddenLayers.contains(overlay.bins[bin].layer);
}

/// Each place takes the colour of one bin, because layers lie on top of each other.
void paintValueFills(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  if (overlay.values.empty()) return;
  const double most = std::ranges::max(overlay.values);
  const int layer =
      overlay.emphasizedLayer < 0 ? overlay.bins.back().layer : overlay.emphasizedLayer;
  for (std::size_t bin = 0; bin < overlay.bins.size(); ++bin) {
    if (!hasValue(overlay, bin) || overlay.bins[bin].layer != layer) continue;
    const QColor colour = sequentialColour(most > 0 ? overlay.values[bin] / most : 0);
    for (const Region& region : overlay.bins[bin].shape.regions(overlay.parts)) {
      painter.fillRect(intoFrame(frame, region.rect()).toRect(), withAlpha(colour, 90));
    }
  }
}

void paintValueChips(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  std::vector<QRectF> placed;
  // The editor has a handle at the far corner of the emphasized layer's first bin.
  const auto first = std::ranges::find(overlay.bins, overlay.emphasizedLayer, &Bin::layer);
  if (first != overlay.bins.end()) {
    const QPointF corner = intoFrame(frame, boundsOf(*first, overlay.parts)).bottomRight();
    placed.emplace_back(corner - QPointF(6, 6), QSizeF(12, 12));
  }
  for (std::size_t bin = 0; bin < overlay.bins.size() && placed.size() < kMaxOrnateBins; ++bin) {
    if (!hasValue(overlay, bin)) continue;
    const QRectF bounds = intoFrame(frame, boundsOf(overlay.bins[bin], overlay.parts));
    const QString text = figureText(overlay.values[bin]);
    QRectF chip({}, QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(10, 2));
    chip.moveCenter(bounds.center());
    const auto covers = [&](const QRectF& other) { return other.intersects(chip); };
    // One place down, one up, two down, and so on.
    for (int step = 1; std::ranges::any_of(placed, covers); ++step) {
      chip.translate(0, (step % 2 == 1 ? step : -step) * (chip.height() + 2));
    }
    if (!bounds.contains(chip)) continue;
    placed.push_back(chip);
    const QColor colour = layerColour(overlay.bins[bin].layer);
    painter.setPen(QColor(0, 0, 0, 110));
    painter.setBrush(colour);
    painter.drawRoundedRect(chip, 4, 4);
    painter.setPen(inkOn(colour));
    painter.drawText(chip, Qt::AlignCenter, text);
  }
}

void paintEmphasizedBin(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  if (overlay.emphasizedBin < 0 || overlay.emphasizedBin >= std::ssize(overlay.bins)) return;
  const Bin& bin = overlay.bins[overlay.emphasizedBin];
  const QPainterPath outline = outlineOf(bin, frame, overlay.parts);
  painter.fillPath(outline, withAlpha(layerColour(bin.layer), 80));
  painter.strokePath(outline, QPen(Qt::white, 2.5));
}

}  // namespace

QColor layerColour(int layer) { return seriesColour(layer, true); }

void paintBackdrop(QPainter& painter, const QRectF& frame, const QImage& picture) {
  painter.save();
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(frame, picture);
  painter.fillRect(frame, QColor(0, 0, 0, 70));  // So that the colours stand out on a bright sky.
  painter.restore();
}

void paintBins(QPainter& painter, const QRectF& frame, const Overlay& overlay) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const bool values = overlay.style == Overlay::Style::Values;
  if (values) paintValueFills(painter, frame, overlay);
  if (overlay.style == Overlay::Style::Coverage) {
    paintCoverage(painter, frame, overlay);
  } else {
    paintOutlines(painter, frame, overlay);
  }
  paintEmphasizedBin(painter, frame, overlay);
  if (values) paintValueChips(painter, frame, overlay);
  painter.restore();
}

void saveOverlay(const QString& path, const Overlay& overlay) {
  const QSize size = overlay.picture.size()
                         .scaled(kSavedOverlaySide, kSavedOverlaySide, Qt::KeepAspectRatio)
                         .expandedTo({1, 1});
  saveFigure(path, size, [&](QPainter& painter) {
    paintBackdrop(painter, QRect({}, size), overlay.picture);
    paintBins(painter, QRect({}, size), overlay);
  });
}

}  // namespace poolbench

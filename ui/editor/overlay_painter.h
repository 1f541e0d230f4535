#pragma once

#include <QImage>

#include <set>
#include <vector>

#include "core/pooling/layout.h"

class QPainter;

namespace poolbench {

/// A layout's bins over a picture.
struct Overlay {
  enum class Style {
    Outlines,  ///< One colour a layer.
    Coverage,  ///< How many bins hold each pixel.
    Values,    ///< Each bin filled by its value, and labelled with it.
  };

  QImage picture{};
  std::vector<Bin> bins{};
  PartPositions parts{};
  Style style = Style::Outlines;
  std::vector<double> values{};  ///< One a bin.
  std::set<int> hiddenLayers{};
  int emphasizedLayer = -1;
  int emphasizedBin = -1;
};

/// The colour of a layer on a picture.
QColor layerColour(int layer);

/// Draws the picture into `frame`, dimmed.
void paintBackdrop(QPainter& painter, const QRectF& frame, const QImage& picture);
/// Draws the bins over that.
void paintBins(QPainter& painter, const QRectF& frame, const Overlay& overlay);
/// Writes SVG, PDF or PNG, by the extension; see `saveFigure`.
void saveOverlay(const QString& path, const Overlay& overlay);

}  // namespace poolbench

#pragma once

#include "core/experiment/inspection.h"
#include "ui/editor/layout_document.h"
#include "ui/editor/overlay_painter.h"

namespace poolbench {

enum class BinDisplay { Outlines, Coverage, Weights, Norms };

/// The layout's bins on the current image, with the figures that the editor shows for them.
class ImageBins : public QObject {
  Q_OBJECT

 public:
  ImageBins(Session& session, const Draft& draft, const LayoutDocument& document, QObject* parent);

  const Overlay& overlay() const { return overlay_; }

  BinDisplay display() const { return display_; }
  void setDisplay(BinDisplay display);
  /// The bin under the pointer, or -1.
  void emphasize(int bin);
  /// Shows these layers in place of the document's, until it is called with none.
  void preview(const Layout& layout);
  bool previewing() const { return !previewed_.empty(); }

  const std::vector<double>& weights() const { return weights_; }
  /// Null until they are measured, which happens only while they are displayed.
  const BinNorms* norms() const;
  QStringList channels() const;
  void setChannel(int channel);
  /// What keeps the norms from being shown.
  const QString& normsStatus() const { return normsStatus_; }
  /// Why there is no picture, if it could not be read.
  const QString& pictureProblem() const { return pictureProblem_; }

  /// A few lines: the bin's layer, rectangle, descriptor count, weight and norms.
  QStringList describe(int bin) const;
  QString partName(int part) const { return session_.dataset()->partNames.value(part); }

 signals:
  void changed();

 private:
  const Sample& sample() const { return session_.dataset()->samples[session_.currentImage()]; }
  void loadPicture();
  void measureNorms();
  void compose();

  Session& session_;
  const Draft& draft_;
  const LayoutDocument& document_;
  Task pictureTask_;
  Task normsTask_;
  Overlay overlay_;
  std::vector<Bin> previewed_;
  BinDisplay display_ = BinDisplay::Outlines;
  std::vector<double> weights_;
  std::vector<BinNorms> norms_;
  int channel_ = 0;
  QString normsStatus_;
  QString pictureProblem_;
  std::pair<Digest, std::optional<QRectF>> pictureKey_;
};

}  // namespace poolbench

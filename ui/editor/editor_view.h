#pragma once

#include <QWidget>

#include "ui/editor/image_bins.h"
#include "ui/editor/live_score.h"

class QLayout;

namespace poolbench {

class BinCanvas;
class SuggestionPanel;

/// The pooling editor: layers and normalization, the bins on an image, and the live score.
/// It needs an open dataset.
class EditorView : public QWidget {
  Q_OBJECT

 public:
  EditorView(Session& session, const Draft& draft, LayoutDocument& document, LiveScore& live);

 protected:
  void showEvent(QShowEvent*) override { live_.setActive(true); }
  void hideEvent(QHideEvent*) override { live_.setActive(false); }

 private:
  QLayout* layoutRow();
  QWidget* problemLabel();
  QWidget* sidePanel();
  QLayout* displayRow();
  QLayout* imageRow();
  void exportOverlay();

  Session& session_;
  const Draft& draft_;
  LayoutDocument& document_;
  LiveScore& live_;
  ImageBins* bins_;
  BinCanvas* canvas_;
  SuggestionPanel* suggestion_;
  Task export_;
};

}  // namespace poolbench

#pragma once

#include <QTimer>
#include <QWidget>

#include "core/experiment/layout_search.h"
#include "ui/editor/image_bins.h"

class QLabel;
class QPushButton;
class QSlider;

namespace poolbench {

class ChartView;
class TriedSettings;

/// Grows a layout bin by bin. The bins appear on the image, beside a curve of accuracy against
/// length, and any step of the way can be taken into the editor.
class SuggestionPanel : public QWidget {
  Q_OBJECT

 public:
  SuggestionPanel(Session& session, const Draft& draft, ImageBins& bins, TriedSettings& tried);

  /// Shows the panel, and starts from the current settings.
  void search();

 private:
  void dismiss();
  void revealNext();
  void showStep();
  void use();

  Session& session_;
  const Draft& draft_;
  ImageBins& bins_;
  TriedSettings& tried_;
  Task task_;
  QTimer reveal_;
  QString layoutBefore_;
  std::vector<LayoutStep> steps_;
  ChartView* chart_;
  QSlider* step_;
  QLabel* status_;
  QPushButton* use_;
};

}  // namespace poolbench

#pragma once

#include <QImage>
#include <QWidget>
#include <optional>

#include "core/report/contributions.h"
#include "ui/common/session.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace poolbench {

class FramedPicture;
class ReportTableView;

struct ExplainedImage {
  QImage picture;
  PartPositions parts;
  QStringList classes;
  bool multiLabel = false;
  Explanation explanation;
};

/// Blocking work, for a Task.
ExplainedImage explainImage(const Model& model, const Dataset& images, int sample);

/// An image with the bins that help and hurt a class most, and every bin's share of the score.
class ContributionPanel : public QWidget {
  Q_OBJECT

 public:
  /// `arrangement` is that of the picture and the list of bins.
  ContributionPanel(Session& session, Qt::Orientation arrangement, QWidget* parent = nullptr);

  void showMessage(const QString& text);
  /// Starts on the lead of `label` over `rival`. These default to the predicted class and to the
  /// best of the others; a multi-label image starts without a rival.
  void showImage(const QString& title, ExplainedImage image, std::optional<int> label = {},
                 std::optional<int> rival = {});

 private:
  void breakDown();
  /// Frames the bin of this row alone, or the strongest bins if it is none.
  void frameBins(int row);

  ExplainedImage image_;
  ScoreBreakdown breakdown_;
  QStackedLayout* pages_;
  QLabel* message_;
  QLabel* title_;
  QComboBox* label_;
  QComboBox* rival_;
  FramedPicture* picture_;
  ReportTableView* bins_;
};

}  // namespace poolbench

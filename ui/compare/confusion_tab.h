#pragma once

#include <QWidget>

#include "ui/common/session.h"
#include "ui/compare/run_pair.h"

class QComboBox;
class QLabel;

namespace poolbench {

class ConfusionMatrix;
class PictureList;
class RunExplainer;

/// Either run's confusion matrix. A cell opens its images, and an image its bins.
class ConfusionTab : public QWidget {
  Q_OBJECT

 public:
  explicit ConfusionTab(Session& session, QWidget* parent = nullptr);

  void setRuns(std::shared_ptr<const RunPair> pair);
  const std::shared_ptr<const ScoredRun>& shownRun() const;

 private:
  void showRun();
  void list(int label, int predicted);

  std::shared_ptr<const RunPair> pair_;
  std::vector<Outcome> listed_;
  QComboBox* which_;
  ConfusionMatrix* matrix_;
  QLabel* cell_;
  PictureList* pictures_;
  RunExplainer* explainer_;
};

}  // namespace poolbench

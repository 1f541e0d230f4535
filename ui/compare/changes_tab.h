#pragma once

#include <QWidget>

#include "ui/common/session.h"
#include "ui/compare/run_pair.h"

class QRadioButton;

namespace poolbench {

class PictureList;
class RunExplainer;

/// Fig. 7 of paper 1 on the user's data: the images that the second run fixes and breaks, each with
/// the bins that helped and hurt in both runs.
class ChangesTab : public QWidget {
  Q_OBJECT

 public:
  explicit ChangesTab(Session& session, QWidget* parent = nullptr);

  void setRuns(std::shared_ptr<const RunPair> pair);

 private:
  void list();
  void explain(int item);

  std::shared_ptr<const RunPair> pair_;
  std::vector<ImageChange> listed_;
  QRadioButton* fixed_;
  QRadioButton* broken_;
  PictureList* pictures_;
  RunExplainer* first_;
  RunExplainer* second_;
};

}  // namespace poolbench

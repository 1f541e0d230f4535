#pragma once

#include <QWidget>

#include "core/report/scored_run.h"
#include "ui/models/contribution_panel.h"
#include "ui/models/picture_list.h"

namespace poolbench {

/// A test image for a list. Its tooltip gives the file, the true class and `remark`.
PictureItem testPicture(const Dataset& dataset, int sample, const QString& caption,
                        const QString& remark);

/// The bins behind a stored run's verdict on a test image. A run keeps no model, so this trains
/// the split's model again in the background, mostly from the cache.
class RunExplainer : public QWidget {
  Q_OBJECT

 public:
  RunExplainer(Session& session, Qt::Orientation arrangement, QWidget* parent = nullptr);

  void clear(const QString& message);
  /// For the true class, against `rival` or else the best other class.
  void explain(const ScoredRun& run, const Outcome& outcome, std::optional<int> rival = {});

 private:
  struct Trained {
    RunId run;
    int split;
    std::shared_ptr<const Dataset> dataset;
    Model model;
  };

  Session& session_;
  Task task_;
  ContributionPanel* panel_;
  std::optional<Trained> trained_;
};

}  // namespace poolbench

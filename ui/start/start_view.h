#pragma once

#include <QWidget>

#include "ui/common/session.h"

namespace poolbench {

void askForDatasetFolder(Session& session, QWidget* parent);
void askForDatasetList(Session& session, QWidget* parent);

/// The ways to a dataset: a folder, a list, a recent one, or the sample.
class StartView : public QWidget {
  Q_OBJECT

 public:
  explicit StartView(Session& session);

 private:
  QWidget* openCard();
  QWidget* sampleCard();
  QWidget* recentList();

  Session& session_;
};

}  // namespace poolbench

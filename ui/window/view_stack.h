#pragma once

#include <QStackedWidget>
#include <map>

#include "ui/window/workbench.h"

namespace poolbench {

inline constexpr int kViewCount = static_cast<int>(View::Reproduce) + 1;

/// Shows one view, and makes each when it is first wanted.
class ViewStack : public QStackedWidget {
  Q_OBJECT

 public:
  explicit ViewStack(Workbench& bench);

  static QString title(View view);
  void showView(View view);

 private:
  QWidget* make(View view);

  Workbench& bench_;
  QWidget* noDataset_;
  std::map<View, QWidget*> views_;
};

}  // namespace poolbench

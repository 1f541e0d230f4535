#pragma once

#include "ui/window/main_window.h"

namespace poolbench::benchmark {

/// A window on a new workspace, shown at a laptop's size.
struct OpenWindow {
  explicit OpenWindow(const QString& workspace);
  void open(const QString& dataset);

  Workbench bench;
  MainWindow window{bench};
};

/// Stalls and redraws while bins are edited and views are opened, during one cold run.
void measureTraining(const QString& workspace, const QString& dataset, const Settings& settings);
/// From a click on Cancel until the work has stopped, once in each stage of a cold run.
void measureCancel(const QString& workspace, const QString& dataset, const Settings& settings);
/// Opening and sorting 10,000 runs with made-up scores.
void measureRunTable(const QString& workspace);
/// Scrolling through the dataset's images, repeated to 100,000.
void measureGrid(const QString& workspace, const QString& dataset);

}  // namespace poolbench::benchmark

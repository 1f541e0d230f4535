#pragma once

#include <QMenuBar>

#include "ui/window/appearance.h"
#include "ui/window/workbench.h"

namespace poolbench {

/// Every action of the window, with its shortcut, in one place.
class Menus : public QMenuBar {
  Q_OBJECT

 public:
  Menus(Workbench& bench, const Appearance& appearance, const QList<QAction*>& dockToggles);

  QAction* runAction() const { return run_; }
  /// From a TOML file. Its arrays become the sweep's ticks.
  void loadSettings(const QString& path);

 signals:
  void appearanceChosen(const poolbench::Appearance& appearance);
  void resetDocksRequested();

 private:
  QAction* add(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
               const std::function<void()>& action);
  QAction* needingDataset(QAction* action);
  void addFileMenu();
  void addEditMenu();
  void addViewMenu(const Appearance& appearance, const QList<QAction*>& dockToggles);
  void addRunMenu();
  void addHelpMenu();
  void saveSettings();

  Workbench& bench_;
  Session& session_;
  Task loading_;
  Task saving_;
  QAction* run_ = nullptr;
};

}  // namespace poolbench

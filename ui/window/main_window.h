#pragma once

#include <QMainWindow>
#include <QVariantMap>

#include "ui/window/appearance.h"
#include "ui/window/workbench.h"

class QTabBar;

namespace poolbench {

class Menus;
class ViewStack;

/// The views under a row of tabs, with the settings and the queue as docks. Each view has its own
/// arrangement of the docks.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workbench& bench);
  ~MainWindow() override;

  View view() const { return view_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void build();
  void finishTyping();
  void changeAppearance(const Appearance& appearance);
  QWidget* header();
  QDockWidget* makeDock(const QString& title, const char* name, QWidget* content);
  void showView(View view);
  void rememberDocks();
  void arrangeDocks();
  void showDataset();

  Workbench& bench_;
  Appearance appearance_;
  View view_ = View::Start;
  QVariantMap dockStates_;
  QTabBar* tabs_ = nullptr;
  ViewStack* views_ = nullptr;
  Menus* menus_ = nullptr;
  QDockWidget* settings_ = nullptr;
  QDockWidget* queue_ = nullptr;
};

}  // namespace poolbench

#pragma once

#include <QTemporaryDir>
#include <memory>

#include "tests/support/suite.h"
#include "ui/window/main_window.h"

/// For what happens in the background. The limit only ends a test that hangs.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

class QAbstractItemView;

namespace poolbench::testing {

/// The real window on a workspace, preferences and a tiny dataset of its own, worked by mouse and
/// keys.
class WindowRig {
 public:
  WindowRig();
  ~WindowRig();

  /// Closes the window and opens a new one, as the next start of the program would.
  void restart();
  /// With settings that score in a moment. False if the editor does not come to show a picture.
  [[nodiscard]] bool open(const QString& source);
  [[nodiscard]] bool openScenes() { return open(path("scenes")); }
  void useSmallSettings();

  QString path(const QString& name) const { return folder_.filePath(name); }
  MainWindow& window() { return *window_; }
  Workbench& bench() { return *bench_; }
  Session& session() { return bench_->session; }
  QString layout() { return session().settings().text("pooling.layout"); }
  std::vector<RunRecord> storedRuns() { return session().workspace()->openStore().runs(); }

  /// The first visible widget with this object name, or null.
  template <class Widget = QWidget>
  Widget* find(const QString& name) {
    for (Widget* widget : window_->findChildren<Widget*>(name)) {
      if (widget->isVisible()) return widget;
    }
    return nullptr;
  }
  /// Throws where `find` gives null.
  template <class Widget = QWidget>
  Widget& get(const QString& name) {
    QCoreApplication::processEvents();
    if (Widget* widget = find<Widget>(name)) return *widget;
    throw Error("Nothing visible is called " + name);
  }
  /// Of a label, button or text field; empty if there is none in sight.
  QString text(const QString& name);

  void click(const QString& name);
  void clickRow(const QString& view, int row, Qt::KeyboardModifiers keys = {});
  /// Replaces the field's text, and presses Enter.
  void type(const QString& name, const QString& text);
  /// To whatever has the focus.
  void press(Qt::Key key, Qt::KeyboardModifiers keys = {});
  void trigger(const QString& action);
  void drop(const QString& path);
  /// Types `path` into the file dialog that `action` opens.
  static void answerDialog(const QString& path, const std::function<void()>& action);
  static void moveMouse(QWidget& widget, QPointF to, Qt::MouseButtons held = {},
                        Qt::KeyboardModifiers keys = {});
  /// In several steps.
  static void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers keys = {});

 private:
  void close();

  QTemporaryDir folder_;
  std::unique_ptr<Workbench> bench_;
  std::unique_ptr<MainWindow> window_;
};

}  // namespace poolbench::testing

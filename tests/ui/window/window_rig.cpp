#include "tests/ui/window/window_rig.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>

#include "core/dataset/synthetic.h"
#include "ui/editor/bin_canvas.h"
#include "ui/editor/image_bins.h"

namespace poolbench::testing {

WindowRig::WindowRig() {
  QCoreApplication::setOrganizationName("poolbench");
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("preferences"));
  Appearance{"en", Theme::Light}.remember();
  writeSyntheticDataset(path("scenes"), {.imagesPerClass = 12, .side = 64});
  restart();
}

WindowRig::~WindowRig() { close(); }

void WindowRig::close() {
  if (window_) window_->close();
  window_.reset();
  bench_.reset();
  Task::waitForAll();
}

void WindowRig::restart() {
  close();
  bench_ = std::make_unique<Workbench>(Workspace(path("workspace")), Job{.threads = 2});
  window_ = std::make_unique<MainWindow>(*bench_);
  window_->resize(1366, 768);
  window_->show();
  window_->activateWindow();
  if (!QTest::qWaitForWindowActive(window_.get())) throw Error("The window did not open.");
}

void WindowRig::useSmallSettings() {
  session().edit(Settings({{"image.side", "64"},
                           {"descriptors.channels", "sift"},
                           {"vocabulary.size", "8"},
                           {"vocabulary.samples", "2000"},
                           {"protocol.splits", "3"}}),
                 {});
  session().undoStack().clear();
}

bool WindowRig::open(const QString& source) {
  useSmallSettings();
  drop(source);
  return QTest::qWaitFor(
      [this] {
        return find<BinCanvas>("canvas") &&
               !window_->findChild<ImageBins*>()->overlay().picture.isNull();
      },
      60'000);
}

QString WindowRig::text(const QString& name) {
  const QWidget* widget = find(name);
  return widget ? widget->property("text").toString() : QString();
}

void WindowRig::click(const QString& name) { QTest::mouseClick(&get(name), Qt::LeftButton); }

void WindowRig::clickRow(const QString& view, int row, Qt::KeyboardModifiers keys) {
  auto& items = get<QAbstractItemView>(view);
  const QModelIndex index = items.model()->index(row, 0);
  items.scrollTo(index);
  items.setFocus();
  QTest::mouseClick(items.viewport(), Qt::LeftButton, keys, items.visualRect(index).center());
}

void WindowRig::type(const QString& name, const QString& text) {
  QWidget& field = get(name);
  field.setFocus();
  QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(&field, text);
  QTest::keyClick(&field, Qt::Key_Return);
}

void WindowRig::press(Qt::Key key, Qt::KeyboardModifiers keys) {
  if (!window_->isActiveWindow()) {
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) throw Error("The window lost the focus.");
  }
  QTest::keyClick(window_->windowHandle(), key, keys);
}

void WindowRig::trigger(const QString& action) {
  auto* found = window_->findChild<QAction*>(action);
  if (!found) throw Error("No action is called " + action);
  found->trigger();
  QCoreApplication::processEvents();
}

void WindowRig::drop(const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QCoreApplication::sendEvent(window_.get(), &enter);
  QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
  if (enter.isAccepted()) QCoreApplication::sendEvent(window_.get(), &drop);
}

void WindowRig::answerDialog(const QString& path, const std::function<void()>& action) {
  QTimer watch;
  QObject::connect(&watch, &QTimer::timeout, [&] {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog) return;
    if (!dialog->isActiveWindow()) return dialog->activateWindow();
    watch.stop();
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setFocus();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    if (dialog->isVisible()) dialog->reject();
  });
  watch.start(10);
  action();
}

void WindowRig::moveMouse(QWidget& widget, QPointF to, Qt::MouseButtons held,
                          Qt::KeyboardModifiers keys) {
  QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, held, keys);
  QCoreApplication::sendEvent(&widget, &move);
}

void WindowRig::drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers keys) {
  constexpr int kSteps = 6;
  QTest::mousePress(&widget, Qt::LeftButton, keys, from.toPoint());
  for (int step = 1; step <= kSteps; ++step) {
    moveMouse(widget, from + (to - from) * step / kSteps, Qt::LeftButton, keys);
  }
  QTest::mouseRelease(&widget, Qt::LeftButton, keys, to.toPoint());
}

}  // namespace poolbench::testing

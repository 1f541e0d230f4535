#include "ui/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMessageBox>

#include "core/compute/version.h"
#include "core/settings/command_line.h"
#include "core/settings/settings_file.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/labels.h"
#include "ui/start/recent_datasets.h"
#include "ui/start/start_view.h"
#include "ui/window/undo_keys.h"
#include "ui/window/view_stack.h"

namespace poolbench {
namespace {

void showPlainMessage(QWidget* parent, const QString& title, const QString& text) {
  QMessageBox box(QMessageBox::NoIcon, title, text, QMessageBox::Close, parent);
  box.setTextFormat(Qt::PlainText);
  box.setIconPixmap(parent->window()->windowIcon().pixmap(48));
  box.exec();
}

}  // namespace

Menus::Menus(Workbench& bench, const Appearance& appearance, const QList<QAction*>& dockToggles)
    : bench_(bench),
      session_(bench.session),
      loading_(session_.limits()),
      saving_(session_.limits()) {
  for (const Task* task : {&loading_, &saving_}) {
    connect(task, &Task::failed, &session_, &Session::reportError);
  }
  addFileMenu();
  addEditMenu();
  addViewMenu(appearance, dockToggles);
  addRunMenu();
  addHelpMenu();
}

QAction* Menus::add(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                    const std::function<void()>& action) {
  QAction* added = menu->addAction(text, keys, this, action);
  added->setObjectName(name);
  return added;
}

QAction* Menus::needingDataset(QAction* action) {
  action->setEnabled(session_.dataset() != nullptr);
  connect(&session_, &Session::datasetChanged, action, [action] { action->setEnabled(true); });
  return action;
}

void Menus::addFileMenu() {
  QMenu* menu = addMenu(tr("&File"));
  add(menu, tr("&Open a folder…"), "open", QKeySequence::Open,
      [this] { askForDatasetFolder(session_, this); });
  add(menu, tr("Open a &list…"), "openList", Qt::CTRL | Qt::SHIFT | Qt::Key_O,
      [this] { askForDatasetList(session_, this); });
  QMenu* recent = menu->addMenu(tr("Open &recent"));
  connect(menu, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const QString& source : recentDatasets()) {
      recent->addAction(plainCaption(source), this,
                        [this, source] { session_.openDataset(source); });
    }
    recent->setEnabled(!recent->isEmpty());
  });
  add(menu, tr("&Try the sample"), "sample", {}, [this] { session_.openSample(); });
  needingDataset(add(menu, tr("Reload &dataset"), "reload", Qt::Key_F5,
                     [this] { session_.openDataset(session_.dataset()->source); }));
  menu->addSeparator();
  add(menu, tr("Load s&ettings…"), "loadSettings", {}, [this] {
    const QString path = askOpenPath(this, tr("Load settings"), {tr("Settings (*.toml)")});
    if (!path.isEmpty()) loadSettings(path);
  });
  add(menu, tr("&Save settings…"), "saveSettings", QKeySequence::Save, [this] { saveSettings(); });
  menu->addSeparator();
  add(menu, tr("&Quit"), "quit", Qt::CTRL | Qt::Key_Q, [this] {
    window()->close();
  })->setMenuRole(QAction::QuitRole);
}

void Menus::loadSettings(const QString& path) {
  loading_.start([path](const Job&) { return readSettingsFile(path); },
                 [this](const Sweep& sweep) {
                   session_.undoStack().beginMacro(tr("Load settings"));
                   session_.edit(sweep.base(), {});
                   bench_.sweep.setAxes(sweep.axes());
                   session_.undoStack().endMacro();
                   if (!sweep.axes().empty()) session_.showView(View::Sweep);
                 });
}

void Menus::saveSettings() {
  const QString path =
      askSavePath(this, tr("Save settings"), "settings.toml", {tr("Settings (*.toml)")});
  if (path.isEmpty()) return;
  saving_.start(
      [path, sweep = bench_.sweep.sweep()](const Job&) { writeSettingsFile(path, sweep); },
      [this, path] { session_.reportStatus(tr("Saved %1").arg(path)); });
}

void Menus::addEditMenu() {
  QMenu* menu = addMenu(tr("&Edit"));
  QAction* undo = session_.undoStack().createUndoAction(this, tr("&Undo"));
  QAction* redo = session_.undoStack().createRedoAction(this, tr("&Redo"));
  undo->setShortcut(QKeySequence::Undo);
  redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  menu->addActions({undo, redo});
  new UndoKeys(this);
  menu->addSeparator();
  const auto copy = [this](const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    session_.reportStatus(tr("Copied to the clipboard."));
  };
  needingDataset(add(menu, tr("Copy settings as a &command"), "copyCommand", {}, [this, copy] {
    copy(runCommandLine(session_.dataset()->source, session_.settings().values()));
  }));
  add(menu, tr("Copy settings as &TOML"), "copyToml", {},
      [this, copy] { copy(toToml(session_.settings().values())); });
}

void Menus::addViewMenu(const Appearance& appearance, const QList<QAction*>& dockToggles) {
  QMenu* menu = addMenu(tr("&View"));
  for (int index = 0; index < kViewCount; ++index) {
    const auto view = static_cast<View>(index);
    add(menu, ViewStack::title(view), "", QKeySequence(QString("Ctrl+%1").arg(index + 1)),
        [this, view] { session_.showView(view); });
  }
  menu->addSeparator();
  menu->addActions(dockToggles);
  add(menu, tr("&Reset the panels"), "resetDocks", {}, [this] { emit resetDocksRequested(); });
  menu->addSeparator();

  const auto offer = [&](QMenu* choices, const QString& text, const QString& name,
                         const Appearance& choice) {
    QAction* action =
        add(choices, text, qPrintable(name), {}, [this, choice] { emit appearanceChosen(choice); });
    action->setCheckable(true);
    action->setChecked(choice.language == appearance.language && choice.theme == appearance.theme);
    auto* group = choices->findChild<QActionGroup*>();
    action->setActionGroup(group ? group : new QActionGroup(choices));
  };
  QMenu* palettes = menu->addMenu(tr("&Palette"));
  offer(palettes, tr("As the system"), "systemTheme", {appearance.language, Theme::System});
  offer(palettes, tr("Light"), "lightTheme", {appearance.language, Theme::Light});
  offer(palettes, tr("Dark"), "darkTheme", {appearance.language, Theme::Dark});
  QMenu* tongues = menu->addMenu(tr("&Language"));
  offer(tongues, tr("As the system"), "systemLanguage", {{}, appearance.theme});
  for (const Language& language : languages()) {
    offer(tongues, language.name, language.code, {language.code, appearance.theme});
  }
}

void Menus::addRunMenu() {
  QMenu* menu = addMenu(tr("&Run"));
  run_ = needingDataset(add(menu, tr("&Run these settings"), "run", Qt::CTRL | Qt::Key_R, [this] {
    // A field commits what was typed in it when it loses the focus.
    if (QWidget* typing = QApplication::focusWidget()) {
      typing->clearFocus();
      typing->setFocus();
    }
    session_.enqueue({session_.dataset(), {session_.settings()}});
  }));
  add(menu, tr("Plan a &sweep…"), "sweep", {}, [this] { session_.showView(View::Sweep); });
  add(menu, tr("Reproduce a &paper's table…"), "reproduce", {},
      [this] { session_.showView(View::Reproduce); });
  menu->addSeparator();
  QAction* cancel = add(menu, tr("&Cancel all runs"), "cancelAll", Qt::CTRL | Qt::Key_Period,
                        [this] { bench_.queue.cancelAll(); });
  QAction* resume = add(menu, tr("Resume &interrupted runs"), "resumeAll", {},
                        [this] { bench_.queue.resume(bench_.queue.interrupted()); });
  const auto follow = [this, cancel, resume] {
    cancel->setEnabled(bench_.queue.waiting() > 0);
    resume->setEnabled(!bench_.queue.interrupted().empty());
  };
  connect(&bench_.queue, &QueueDriver::changed, this, follow);
  follow();
}

void Menus::addHelpMenu() {
  QMenu* menu = addMenu(tr("&Help"));
  add(menu, tr("&Editing bins"), "help", QKeySequence::HelpContents, [this] {
    showPlainMessage(this, tr("Editing bins"),
                     tr("A layout is layers joined by +.\n"
                        "2x2 is a plain grid, and 1x3 three horizontal stripes.\n"
                        "3x3@2x2 is nine bins, each half as wide and half as high as the image.\n"
                        "rect:0.2:0.1:0.5:0.5 is a free rectangle: left, top, width and height.\n"
                        "parts is a bin around each annotated part, and part:1:2 one over both.\n"
                        "A layer that ends in *2 counts twice.\n\n"
                        "Click a bin to select its layer, and again for the layer beneath.\n"
                        "Drag the square to change the bins' size, and the knobs their number.\n"
                        "The wheel zooms, and a drag or Shift with an arrow key pans.\n"
                        "Left and Right step through the images, Up and Down through the bins."));
  });
  add(menu, tr("&About Poolbench"), "about", {}, [this] {
    showPlainMessage(this, tr("About Poolbench"),
                     tr("Poolbench %1\nA workbench for bag-of-features image classification.\n"
                        "Free software under the GPL, version 3 or later.\n"
                        "The Chinese text is model-translated.\n\nWorkspace: %2")
                         .arg(programVersion(), session_.workspace()->folder()));
  })->setMenuRole(QAction::AboutRole);
}

}  // namespace poolbench

#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>

#include "core/report/run_facts.h"
#include "ui/common/controls.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/labels.h"
#include "ui/models/model_holder.h"
#include "ui/queue/queue_panel.h"
#include "ui/settings/settings_form.h"
#include "ui/window/activity_bar.h"
#include "ui/window/menus.h"
#include "ui/window/notice_bar.h"
#include "ui/window/view_stack.h"

namespace poolbench {
namespace {

constexpr QSize kFirstWindowSize(1366, 768);

QString droppedPath(const QDropEvent& event) {
  const QList<QUrl> urls = event.mimeData()->urls();
  return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

QString dockStateKey(View view) { return QString::number(static_cast<int>(view)); }

}  // namespace

MainWindow::MainWindow(Workbench& bench) : bench_(bench), appearance_(Appearance::remembered()) {
  const QSettings remembered;
  dockStates_ = remembered.value("docks").toMap();
  if (!restoreGeometry(remembered.value("geometry").toByteArray())) {
    resize(kFirstWindowSize.boundedTo(screen()->availableSize()));
  }
  setWindowIcon(QIcon(":/poolbench.svg"));
  setWindowTitle("Poolbench");
  setAcceptDrops(true);
  setDockOptions(QMainWindow::AllowTabbedDocks);
  connect(&bench.session, &Session::viewRequested, this, &MainWindow::showView);
  connect(&bench.session, &Session::datasetChanged, this, &MainWindow::showDataset);
  build();
}

void MainWindow::build() {
  appearance_.apply();
  settings_ = makeDock(tr("Settings"), "settingsDock", new SettingsForm(bench_.session));
  queue_ = makeDock(tr("Queue"), "queueDock", new QueuePanel(bench_.queue));
  menus_ =
      new Menus(bench_, appearance_, {settings_->toggleViewAction(), queue_->toggleViewAction()});
  setMenuBar(menus_);
  setStatusBar(new ActivityBar(bench_));
  // Queued, because the change destroys the menu that asked for it.
  connect(menus_, &Menus::appearanceChosen, this, &MainWindow::changeAppearance,
          Qt::QueuedConnection);
  connect(menus_, &Menus::resetDocksRequested, this, [this] {
    dockStates_.clear();
    arrangeDocks();
  });

  auto* bar = new QToolBar;
  bar->setObjectName("header");
  bar->setMovable(false);
  bar->toggleViewAction()->setVisible(false);
  bar->addWidget(header());
  addToolBar(bar);

  auto* notice = new NoticeBar;
  connect(&bench_.session, &Session::errorReported, notice, &NoticeBar::showNotice);
  connect(&bench_.session.opening(), &Task::runningChanged, notice, [notice](bool running) {
    if (running) notice->hide();
  });
  views_ = new ViewStack(bench_);
  auto* centre = new QWidget;
  auto* column = new QVBoxLayout(centre);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(notice);
  column->addWidget(views_, 1);
  setCentralWidget(centre);
  views_->showView(view_);
  arrangeDocks();
}

MainWindow::~MainWindow() { finishTyping(); }

// A field commits its text when it loses the focus, which must happen before it is half destroyed.
void MainWindow::finishTyping() {
  if (QWidget* typing = focusWidget()) typing->clearFocus();
}

void MainWindow::changeAppearance(const Appearance& appearance) {
  finishTyping();
  appearance_ = appearance;
  appearance_.remember();
  rememberDocks();
  for (const QWidget* part :
       std::initializer_list<QWidget*>{centralWidget(), statusBar(), findChild<QToolBar*>("header"),
                                       menus_, settings_, queue_}) {
    delete part;
  }
  build();
}

QWidget* MainWindow::header() {
  tabs_ = new QTabBar;
  tabs_->setObjectName("views");
  tabs_->setAccessibleName(tr("Views"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  tabs_->setStyleSheet(
      "QTabBar::tab { padding: 7px 14px; border: none; border-bottom: 3px solid transparent; }"
      "QTabBar::tab:hover { border-bottom-color: palette(mid); }"
      "QTabBar::tab:selected { color: palette(link); border-bottom-color: palette(link); }");
  for (int view = 0; view < kViewCount; ++view) {
    tabs_->addTab(ViewStack::title(static_cast<View>(view)));
    tabs_->setTabToolTip(view, QString("Ctrl+%1").arg(view + 1));
  }
  tabs_->setCurrentIndex(static_cast<int>(view_));
  connect(tabs_, &QTabBar::currentChanged, this, [this](int view) {
    const bool byKeyboard = tabs_->hasFocus();
    showView(static_cast<View>(view));
    if (byKeyboard) tabs_->setFocus();
  });

  QLabel* dataset = mutedLabel();
  dataset->setObjectName("datasetName");
  dataset->setWordWrap(false);
  dataset->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  dataset->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QPushButton* run = makePrimary(pushButton(
      tr("Run"), "runButton",
      tr("Score the current settings on the test images, and store the result (Ctrl+R).")));
  connect(run, &QPushButton::clicked, menus_->runAction(), &QAction::trigger);
  const auto follow = [this, dataset, run] {
    const auto& open = bench_.session.dataset();
    run->setEnabled(open != nullptr);
    if (open) dataset->setText(datasetTitle(open->name, open->synthetic));
  };
  connect(&bench_.session, &Session::datasetChanged, dataset, follow);
  follow();

  auto* header = new QWidget;
  auto* row = new QHBoxLayout(header);
  row->setContentsMargins(0, 0, 6, 0);
  row->setSpacing(12);
  row->addWidget(tabs_);
  row->addWidget(dataset, 1);
  row->addWidget(run);
  return header;
}

QDockWidget* MainWindow::makeDock(const QString& title, const char* name, QWidget* content) {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(name);
  dock->setWidget(content);
  addDockWidget(Qt::RightDockWidgetArea, dock);
  return dock;
}

void MainWindow::showView(View view) {
  const bool another = view != view_;
  if (another) rememberDocks();
  view_ = view;
  const QSignalBlocker quiet(tabs_);
  tabs_->setCurrentIndex(static_cast<int>(view));
  views_->showView(view);
  if (another) arrangeDocks();
}

void MainWindow::rememberDocks() { dockStates_[dockStateKey(view_)] = saveState(); }

void MainWindow::arrangeDocks() {
  if (restoreState(dockStates_.value(dockStateKey(view_)).toByteArray())) return;
  for (QDockWidget* dock : {settings_, queue_}) dock->setFloating(false);
  addDockWidget(Qt::RightDockWidgetArea, settings_);
  addDockWidget(Qt::BottomDockWidgetArea, queue_);
  settings_->setVisible(view_ == View::Editor || view_ == View::Vocabulary ||
                        view_ == View::Models);
  queue_->setVisible(view_ == View::Sweep);
  resizeDocks({settings_}, {310}, Qt::Horizontal);
  resizeDocks({queue_}, {200}, Qt::Vertical);
}

void MainWindow::showDataset() {
  const Dataset& dataset = *bench_.session.dataset();
  setWindowTitle(dataset.name + " – Poolbench");
  showView(view_ == View::Start ? View::Editor : view_);
  QStringList lines = dataset.notes;
  if (!dataset.skipped.empty()) {
    lines.prepend(tr("Files that cannot be read were skipped: %1. The Dataset view lists them.")
                      .arg(dataset.skipped.size()));
  }
  if (!lines.isEmpty()) bench_.session.reportError(lines.join('\n'));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!ModelHolder::of(bench_.session).mayDiscard(this, [this] { close(); }))
    return event->ignore();
  rememberDocks();
  QSettings remembered;
  remembered.setValue("geometry", saveGeometry());
  remembered.setValue("docks", dockStates_);
  QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!droppedPath(*event).isEmpty()) acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QString path = droppedPath(*event);
  path.endsWith(".toml", Qt::CaseInsensitive) ? menus_->loadSettings(path)
                                              : bench_.session.openDataset(path);
  acceptAsCopy(*event);
}

}  // namespace poolbench

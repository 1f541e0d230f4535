#include "tests/benchmarks/window/measures.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

#include "core/compute/errors.h"
#include "core/compute/random.h"
#include "core/dataset/synthetic.h"
#include "tests/benchmarks/window/stopwatch.h"
#include "ui/dataset/image_grid.h"
#include "ui/editor/bin_canvas.h"
#include "ui/window/view_stack.h"

namespace poolbench::benchmark {
namespace {

constexpr int kTableRuns = 10'000;
constexpr int kGridImages = 100'000;

void startRun(Workbench& bench, const Settings& settings) {
  bench.session.enqueue({bench.session.dataset(), {settings}});
  runUntil([&] { return bench.queue.worker().running(); });
}

void storeMadeUpRuns(const Workspace& workspace) {
  const QString folder = workspace.folder() + "-images";
  writeSyntheticDataset(folder, {.classes = 2, .imagesPerClass = 4, .side = 32});
  const auto dataset = workspace.open(folder, {});
  std::vector<Experiment> experiments;
  for (int run = 0; run < kTableRuns; ++run) {
    const Settings settings({{"vocabulary.size", QString::number(1 + run % 100)},
                             {"normalization.w", QString::number(1 + run / 100)}});
    experiments.push_back(prepareExperiment(dataset, settings));
  }
  Store store = workspace.openStore();
  Random random(1);
  for (const RunId id : store.add(experiments)) {
    RunResult result;
    for (const Split& split : experiments.front().splits) {
      result.splits.push_back(
          {split.test, std::vector<float>(2 * split.test.size()), random.uniform(50, 100)});
    }
    store.finish(id, result);
  }
}

}  // namespace

OpenWindow::OpenWindow(const QString& workspace) : bench(Workspace(workspace), {}) {
  QObject::connect(&bench.session, &Session::errorReported,
                   [](const QString& text) { qWarning("%s", qPrintable(text)); });
  window.resize(1366, 768);
  window.show();
  if (!QTest::qWaitForWindowExposed(&window)) throw Error("The window did not open.");
}

void OpenWindow::open(const QString& dataset) {
  bench.session.openDataset(dataset);
  runUntil([&] { return !bench.session.opening().running(); });
  if (!bench.session.dataset()) throw InputError("Cannot open " + dataset);
}

void measureTraining(const QString& workspace, const QString& dataset, const Settings& settings) {
  OpenWindow shown(workspace);
  Workbench& bench = shown.bench;
  bench.session.edit(settings, {});
  shown.open(dataset);
  auto* canvas = shown.window.findChild<BinCanvas*>();
  auto* bins = shown.window.findChild<ImageBins*>();
  runUntil([&] { return !canvas->frame().isEmpty(); });
  startRun(bench, settings);

  std::vector<double> switches;
  for (int view = 1; view <= kViewCount; ++view) {
    const StallWatch stalls;
    QTimer::singleShot(0, [&] { bench.session.showView(static_cast<View>(view % kViewCount)); });
    runFor(200);
    switches.push_back(std::ranges::max(stalls.gaps()));
  }
  bench.session.showView(View::Editor);
  runFor(200);

  const StallWatch stalls;
  std::vector<double> redraws;
  for (int step = 0; bench.queue.worker().running(); ++step) {
    const int count = 2 + step % 5;
    if (step % 10 == 0) QTest::keyClick(canvas, Qt::Key_Right);
    if (step % 15 == 0) bins->setDisplay(static_cast<BinDisplay>(step / 15 % 3));
    redraws.push_back(millisecondsOf([&] {
      bench.document.replaceSelected({.columns = count, .rows = count, .across = 2, .down = 2});
      canvas->repaint();
    }));
    runFor(40);
  }
  report("Event loop, editing while training", stalls.gaps(), 50);
  report("Event loop, opening each view while training", switches, 50);
  report("Edit and redraw of the overlay while training", redraws, 16);
}

void measureCancel(const QString& workspace, const QString& dataset, const Settings& settings) {
  OpenWindow shown(workspace);
  shown.open(dataset);
  Workbench& bench = shown.bench;
  bench.session.showView(View::Sweep);
  Stage reached = Stage::Reading;
  const QObject listener;
  QObject::connect(&bench.queue.worker(), &Task::progressed, &listener,
                   [&](Progress progress) { reached = progress.stage; });
  const auto idle = [&] { return !bench.queue.worker().running(); };
  std::vector<double> waits;
  for (const Stage stage : {Stage::Vocabulary, Stage::Features, Stage::Kernel, Stage::Classify}) {
    reached = Stage::Reading;
    startRun(bench, settings);
    runUntil([&] { return reached >= stage || idle(); });
    runFor(100);
    if (idle()) break;
    waits.push_back(millisecondsOf([&] {
      shown.window.findChild<QPushButton*>("cancelActivity")->click();
      runUntil(idle);
    }));
    if (bench.session.workspace()->openStore().unfinishedRuns().empty()) break;
  }
  report("Cancel, in each stage", waits, 500);
}

void measureRunTable(const QString& workspace) {
  storeMadeUpRuns(Workspace(workspace));
  OpenWindow shown(workspace);
  const double taken = millisecondsOf([&] {
    shown.bench.session.showView(View::Results);
    auto* table = shown.window.findChild<QTableView*>("runs");
    runUntil([&] { return table->model()->rowCount() == kTableRuns; });
    table->sortByColumn(table->model()->columnCount() / 2, Qt::DescendingOrder);
    shown.window.repaint();
  });
  report("10,000 runs opened and sorted", {taken}, 500);
}

void measureGrid(const QString& workspace, const QString& dataset) {
  OpenWindow shown(workspace);
  shown.open(dataset);
  shown.window.hide();
  Session& session = shown.bench.session;
  std::vector<GridImage> images(kGridImages);
  for (int image = 0; image < kGridImages; ++image) {
    images[image].sample = static_cast<int>(image % session.imageOrder().size());
  }
  ImageGrid grid(session);
  grid.resize(1100, 620);
  grid.show();
  runFor(200);
  const double filled = millisecondsOf([&] {
    grid.setImages(session.dataset(), images);
    grid.repaint();
  });
  report("Grid of 100,000 images filled", {filled}, 50);

  const StallWatch stalls;
  QScrollBar& bar = *grid.verticalScrollBar();
  for (int frame = 1; frame <= 300; ++frame) {
    const bool jump = frame % 20 == 0;
    // The images repeat, and must not be found decoded already.
    if (jump) session.thumbnails().clear();
    bar.setValue(jump ? bar.maximum() / 301 * frame : bar.value() + 60);
    runFor(16);
  }
  report("Event loop, scrolling that grid", stalls.gaps(), 50);
}

}  // namespace poolbench::benchmark

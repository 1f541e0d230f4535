#include <QImageReader>
#include <QListWidget>

#include "core/experiment/layout_search.h"
#include "core/experiment/options.h"
#include "tests/ui/window/window_rig.h"
#include "ui/editor/bin_canvas.h"
#include "ui/editor/coverage.h"

namespace poolbench {

class EditorTest : public QObject {
  Q_OBJECT

  std::unique_ptr<testing::WindowRig> rig_;

  BinCanvas& canvas() { return rig_->get<BinCanvas>("canvas"); }
  ImageBins& bins() { return *rig_->window().findChild<ImageBins*>(); }
  QPointF at(double x, double y) { return intoFrame(canvas().frame(), QPointF(x, y)); }
  QPointF grip(Handles::Kind kind) {
    const Handles handles = canvas().handles();
    return std::ranges::find(handles.all(), kind, &Handles::Handle::kind)->area.center();
  }
  void undo() { rig_->press(Qt::Key_Z, Qt::ControlModifier); }

 private slots:
  void init() {
    rig_ = std::make_unique<testing::WindowRig>();
    QVERIFY(rig_->openScenes());
  }
  void cleanup() { rig_.reset(); }

  void draggingHandlesRewritesTheLayoutAsOneStepEach() {
    const QSizeF step = canvas().frame().size() / 10;
    const QPointF columns = grip(Handles::Kind::Columns);
    rig_->drag(canvas(), columns, columns + QPointF(2 * step.width(), 0));
    QCOMPARE(rig_->text("pooling.layout"), "1x1+4x2@2x2+1x3");
    const QPointF rows = grip(Handles::Kind::Rows);
    rig_->drag(canvas(), rows, rows + QPointF(0, step.height()), Qt::ShiftModifier);
    QCOMPARE(rig_->layout(), "1x1+4x3@2x3+1x3");
    rig_->drag(canvas(), grip(Handles::Kind::Size), at(0.25, 0.2));
    QCOMPARE(rig_->layout(), "1x1+4x3@4x5+1x3");

    QCOMPARE(rig_->session().undoStack().count(), 3);
    for (int edit = 0; edit < 3; ++edit) undo();
    QCOMPARE(rig_->text("pooling.layout"), "1x1+2x2+1x3");
    rig_->press(Qt::Key_Y, Qt::ControlModifier);
    QCOMPARE(rig_->layout(), "1x1+4x2@2x2+1x3");
  }

  void thePictureFollowsTheImageAndTheZoom() {
    const QImage first = canvas().grab().toImage();
    const QPoint beside(canvas().frame().left() + 10, canvas().height() / 2 + 20);
    const qint64 picture = bins().overlay().picture.cacheKey();
    canvas().zoomBy(4);
    QVERIFY(canvas().grab().toImage().pixel(beside) != first.pixel(beside));
    canvas().fit();
    QCOMPARE(canvas().grab().toImage(), first);
    rig_->session().setCurrentImage(rig_->session().imageOrder().back());
    EVENTUALLY(bins().overlay().picture.cacheKey() != picture);
    QVERIFY(canvas().grab().toImage() != first);
  }

  void typingMovesTheHandlesAndAMistakeIsNamed() {
    rig_->type("pooling.layout", "1x1+3x3@4x4");
    QCOMPARE(bins().overlay().bins.size(), 10u);
    QCOMPARE(grip(Handles::Kind::Size), at(0.25, 0.25));
    QCOMPARE(rig_->session().undoStack().count(), 1);
    // Ten bins of 8 Gaussians, with two gradients of 64 dimensions and the position.
    EVENTUALLY(rig_->text("vectorLength").endsWith(QLocale().toString(10 * 8 * 2 * 66)));

    rig_->type("pooling.layout", "banana");
    QCOMPARE(rig_->layout(), "1x1+3x3@4x4");
    QVERIFY(rig_->text("pooling.layout.problem").contains("banana"));
  }

  void aRectangleIsDrawnMovedResizedAndRemoved() {
    rig_->click("drawBin");
    rig_->drag(canvas(), at(0.6, 0.7), at(0.1, 0.2));
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3+rect:0.1:0.2:0.5:0.5");
    rig_->drag(canvas(), at(0.3, 0.3), at(1.4, 0.2));
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3+rect:0.5:0.1:0.5:0.5");
    rig_->drag(canvas(), at(0.5, 0.1), at(0.75, 0.3));
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3+rect:0.75:0.3:0.25:0.3");
    rig_->press(Qt::Key_Delete);
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3");
    QCOMPARE(rig_->session().undoStack().count(), 4);
  }

  void hoveringDescribesTheBin() {
    rig_->type("pooling.layout", "1x1+2x2+4x4");
    rig_->clickRow("layers", 1);
    rig_->moveMouse(canvas(), at(0.8, 0.2));
    const Dataset& dataset = *rig_->session().dataset();
    const Sample& sample = dataset.samples[rig_->session().currentImage()];
    const QSize size = pictureSize(sample.size, {.side = 64});
    // Patches of 16 are centred at 6, 12, 18 and so on, while 6 pixels are left beyond them.
    int descriptors = 0;
    for (int x = 6; x + 6 < size.width(); x += 6) {
      for (int y = 6; y + 6 < size.height(); y += 6) {
        descriptors += 2 * x > size.width() && 2 * y <= size.height();
      }
    }
    const QStringList expected{
        "Bin 3 of 21 · 2x2",
        QString("%1 × %2 pixels at (%1, 0)").arg(size.width() / 2.0).arg(size.height() / 2.0),
        QString("Descriptors: %1").arg(descriptors), "Weight: 28.9"};
    QCOMPARE(canvas().accessibleDescription().split('\n'), expected);
  }

  void aHiddenLayerStillPoolsAndComesBackWithUndo() {
    rig_->clickRow("layers", 2);
    rig_->press(Qt::Key_Space);
    QCOMPARE(bins().overlay().hiddenLayers, std::set{2});
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3");
    rig_->clickRow("layers", 0);
    rig_->click("removeLayer");
    QCOMPARE(bins().overlay().hiddenLayers, std::set{1});
    undo();
    undo();
    QVERIFY(bins().overlay().hiddenLayers.empty());
    QCOMPARE(rig_->get<QListWidget>("layers").item(2)->checkState(), Qt::Checked);
  }

  void theWheelZoomsAboutThePointerAndKeysStep() {
    const QRectF fitted = canvas().frame();
    const QPointF pointer = at(0.4, 0.45);
    QWheelEvent wheel(pointer, pointer, {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas(), &wheel);
    QVERIFY(canvas().frame().width() > 4 * fitted.width());
    QVERIFY(QLineF(at(0.4, 0.45), pointer).length() < 0.01);
    rig_->drag(canvas(), pointer, pointer + QPointF(30, 0));
    QVERIFY(QLineF(at(0.4, 0.45), pointer + QPointF(30, 0)).length() < 1);
    canvas().setFocus();
    rig_->press(Qt::Key_0);
    QCOMPARE(canvas().frame(), fitted);
    rig_->press(Qt::Key_Left);
    QCOMPARE(rig_->session().currentImage(), rig_->session().imageOrder().back());
  }

  void normsAfterNormalizationAreTheWeights() {
    rig_->click("showNorms");
    EVENTUALLY(bins().norms() != nullptr);
    QCOMPARE(bins().overlay().values, bins().norms()->before);
    for (int bin = 0; bin < 8; ++bin) {
      const double area = bin == 0 ? 1 : bin < 5 ? 1.0 / 4 : 1.0 / 3;
      QVERIFY(std::abs(bins().norms()->after[bin] - 100 * std::sqrt(area / 3)) < 0.01);
    }
    rig_->type("normalization.w", "10");
    QVERIFY(!bins().norms());
    EVENTUALLY(bins().norms() && bins().norms()->after[0] < 10);
  }

  void theLiveScoreIsTheValidationScoreAndGoesStale() {
    LiveScore& live = rig_->bench().live;
    const auto settled = [&] { return live.state() == LiveScore::State::Done && !live.stale(); };
    const auto validation = [&] {
      const RunResult result = evaluate(*rig_->bench().draft.experiment(), Scoring::Validation,
                                        rig_->session().cache(), {});
      return (result.splits[0].accuracy + result.splits[1].accuracy + result.splits[2].accuracy) /
             3;
    };
    EVENTUALLY(settled());
    const double baseline = validation();
    QVERIFY(rig_->text("score").startsWith(QString::number(baseline, 'f', 2)));
    QCOMPARE(rig_->text("scoreTitle"), "Accuracy on folds of the training images");

    rig_->type("pooling.layout", "1x1");
    QVERIFY(rig_->text("scoreTitle").startsWith("Stale"));
    EVENTUALLY(settled());
    QVERIFY(std::abs(live.pairedDifference().mean - (validation() - baseline)) < 1e-9);
    QCOMPARE(rig_->text("difference").mid(1),
             QString::number(std::abs(validation() - baseline), 'f', 2));

    rig_->type("protocol.splits", "2");
    EVENTUALLY(settled());
    QVERIFY(live.differences().empty());
    QVERIFY(rig_->text("verdict").contains("other splits"));
    QVERIFY(rig_->storedRuns().empty());
  }

  void settingsThatDoNotFitTheDatasetSayWhy() {
    rig_->type("protocol.train", "500");
    EVENTUALLY(rig_->text("problem").contains("500"));
    QVERIFY(!rig_->get("keepRun").isEnabled());
    rig_->session().undoStack().undo();
    EVENTUALLY(!rig_->find("problem"));
  }

  void theOverlayIsExportedInEachFormat() {
    for (const auto& [name, start] : {std::pair("bins.svg", "<?xml"), std::pair("bins.pdf", "%PDF"),
                                      std::pair("bins.png", "\x89PNG")}) {
      QFile file(rig_->path(name));
      rig_->answerDialog(file.fileName(), [&] { rig_->click("exportOverlay"); });
      EVENTUALLY(file.exists());
      QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().startsWith(start));
    }
    QCOMPARE(QImageReader(rig_->path("bins.png")).size(), QSize(1440, 1440));
  }

  void aSuggestionGrowsOnTheImageAndIsOneEdit() {
    EVENTUALLY(rig_->bench().draft.experiment() != nullptr);
    const std::vector<LayoutStep> steps =
        suggestLayout(*rig_->bench().draft.experiment(), 2, rig_->session().cache(), {});
    rig_->session().edit(Settings(rig_->session().settings())
                             .set("pooling.budget", "2")
                             .set("pooling.search", "bins"),
                         {});
    rig_->click("suggestLayout");
    const int best = steps.at(1).accuracy > steps.at(0).accuracy ? 2 : 1;
    EVENTUALLY(rig_->get("suggestionStep").property("maximum") == 2);
    EVENTUALLY(bins().previewing() && std::ssize(bins().overlay().bins) == best);
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3");
    QTest::keyClick(&rig_->get("suggestionStep"), Qt::Key_Left);
    QCOMPARE(bins().overlay().bins.size(), 1u);
    rig_->click("useSuggestion");
    QCOMPARE(rig_->layout(), steps.at(0).layout);
    QVERIFY(!bins().previewing());
    QCOMPARE(rig_->session().settings().text("pooling.search"), "none");
    undo();
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3");
    QCOMPARE(rig_->session().settings().text("pooling.search"), "bins");
    undo();
  }

  void partsAreGroupedByClicking() {
    SKIP_WITHOUT_REAL_DATA("layouts/cub200");
    rig_->restart();
    QVERIFY(rig_->open(testing::realDataPath("layouts/cub200")));
    const PartPositions parts = bins().overlay().parts;
    QStringList numbers;
    for (int part = 0; part < std::ssize(parts) && numbers.size() < 2; ++part) {
      const std::optional<QPointF>& position = parts[part];
      if (!position) continue;
      QTest::mouseClick(&canvas(), Qt::LeftButton, {}, at(position->x(), position->y()).toPoint());
      numbers.append(QString::number(part + 1));
    }
    QCOMPARE(rig_->layout(), "1x1+2x2+1x3+part:" + numbers.join(':'));
  }
};

POOLBENCH_SUITE(EditorTest)

}  // namespace poolbench

#include "editor_test.moc"

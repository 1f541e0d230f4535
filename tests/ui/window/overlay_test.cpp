#include <QPainter>

#include "core/compute/random.h"
#include "tests/support/suite.h"
#include "ui/editor/coverage.h"
#include "ui/editor/handles.h"

namespace poolbench {

class OverlayTest : public QObject {
  Q_OBJECT

  static std::vector<int> counts(const Overlay& overlay) {
    std::vector<int> found;
    for (const CoverageCell& cell : coverageCells(overlay)) found.push_back(cell.bins);
    return found;
  }

  static Layer randomLayer(Random& random) {
    const auto side = [&] { return 1 + static_cast<int>(random.below(6)); };
    if (random.below(3) > 0)
      return {.columns = side(), .rows = side(), .across = side(), .down = side()};
    return {.kind = Layer::Kind::Rectangle,
            .rectangle = QRectF(side() / 20.0, side() / 20.0, side() / 10.0, side() / 10.0)};
  }

 private slots:
  void coverageShowsOverlapsAndGaps() {
    QCOMPARE(counts({.bins = Layout::parse("3x3@2x2").bins()}),
             (std::vector{1, 2, 2, 1, 2, 4, 4, 2, 2, 4, 4, 2, 1, 2, 2, 1}));
    QCOMPARE(counts({.bins = Layout::parse("3x1@4x1").bins()}), (std::vector{1, 0, 1, 0, 1}));
    QCOMPARE(counts({.bins = Layout::parse("1x1+1x2").bins(), .hiddenLayers = {1}}),
             std::vector{1});
  }

  void aGroupOfPartsCountsOnceWhereItsSquaresOverlap() {
    const Overlay overlay{.bins = Layout::parse("part:1:2:3").bins(3),
                          .parts = {QPointF(0.5, 0.5), QPointF(0.52, 0.5), std::nullopt}};
    QCOMPARE(std::ranges::max(counts(overlay)), 1);
  }

  void coverageAddsUpToTheBinsAreas() {
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
      const Overlay overlay{.bins = Layout{{randomLayer(random), randomLayer(random)}}.bins()};
      double area = 0;
      for (const Bin& bin : overlay.bins) area += bin.shape.area({});
      for (const CoverageCell& cell : coverageCells(overlay)) {
        area -= cell.bins * cell.rect.width() * cell.rect.height();
        QCOMPARE(cell.bins, std::ssize(binsAt(overlay, cell.rect.center())));
      }
      QVERIFY(std::abs(area) < 1e-4);
    }
  }

  void everyDragLeavesALayerThatCanBeWritten() {
    Random random(2);
    for (int trial = 0; trial < 500; ++trial) {
      const Handles handles(randomLayer(random), QRectF(40, 40, 400, 300), QRectF(0, 0, 500, 400));
      const Handles::Handle& grip = handles.all()[random.below(handles.all().size())];
      const QPointF to(random.uniform(-2000, 2000), random.uniform(-2000, 2000));
      const Layer layer = handles.dragged(grip, grip.area.center(), to, random.below(2) == 0);
      if (layer.kind == Layer::Kind::Rectangle && layer.rectangle.isEmpty()) continue;
      QCOMPARE(Layout::parse(layer.text()).text(), layer.text());
    }
  }

  void eachLayerIsDrawnInItsColourUnlessHidden() {
    Overlay overlay{.picture = QImage(8, 8, QImage::Format_RGB32),
                    .bins = Layout::parse("1x1+2x2").bins()};
    overlay.picture.fill(Qt::gray);
    const auto drawn = [&](int layer) {
      QImage image(200, 200, QImage::Format_RGB32);
      QPainter painter(&image);
      paintBackdrop(painter, image.rect(), overlay.picture);
      paintBins(painter, image.rect(), overlay);
      int runs = 0;
      for (int x = 0; x < image.width(); ++x) runs += image.pixelColor(x, 50) == layerColour(layer);
      return runs;
    };
    QCOMPARE(drawn(0), 2);
    QCOMPARE(drawn(1), 4);
    overlay.hiddenLayers = {1};
    QCOMPARE(drawn(1), 0);
    QVERIFY(testing::inputErrorOf([&] { saveOverlay("bins.bmp", overlay); }).contains("bins.bmp"));
  }
};

POOLBENCH_SUITE(OverlayTest)

}  // namespace poolbench

#include "overlay_test.moc"

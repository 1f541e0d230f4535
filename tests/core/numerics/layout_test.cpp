#include "core/descriptors/descriptors.h"
#include "core/pooling/membership.h"
#include "core/pooling/normalization.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

std::vector<Bin> binsOf(const QString& layout, int parts = 0) {
  return Layout::parse(layout).bins(parts);
}

std::vector<int> listOfMembers(const std::vector<PatchGrid>& grids,
                               const std::vector<Region>& regions) {
  std::vector<int> list;
  for (const DescriptorSpan& span : membersOf(grids, regions)) {
    for (int at = span.first; at < span.end; ++at) list.push_back(at);
  }
  return list;
}

Doubles normsAfter(const Normalization& normalization, const QString& layout,
                   const Doubles& norms) {
  Doubles after = normalization.factors(binsOf(layout), norms);
  for (std::size_t bin = 0; bin < after.size(); ++bin) after[bin] *= norms[bin];
  return after;
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT

 private slots:
  void aPartsBinFollowsItsPartInEveryView() {
    const std::vector<PatchGrid> grids = DescriptorOptions{{8}, 2, {}, 8}.grids({120, 80});
    const QPointF part(0.2, 0.7);
    const Members members = membersOf(grids, BinShape{{}, {0}}, {part});
    QCOMPARE_GE(memberCount(members), 8 * 14 * 9);
    for (const DescriptorSpan& span : members) {
      for (int patch = span.first; patch < span.end; ++patch) {
        const QPointF apart = patchRect(grids, patch).center() - part;
        QCOMPARE_LE(std::max(std::abs(apart.x()), std::abs(apart.y())), 0.1251);
      }
    }
  }

  void aRectangleAtThirdsIsTheGridsBin() {
    QVERIFY(Layout::parse("rect:0:0.3333:1:0.3333").bins()[0].shape ==
            Layout::parse("1x3").bins()[1].shape);
    QVERIFY(Layout::parse("rect:0:0.3335:1:0.3333").bins()[0].shape !=
            Layout::parse("1x3").bins()[1].shape);
  }

  void asManyBinsAsFitAreTheSpatialPyramid() {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
      const int across = 1 + trial % 6;
      const int down = 1 + random.below(6);
      const int width = 24 + random.below(40);
      const PatchGrid grid =
          PatchGrid::dense({width, 24 + trial}, 4 + trial % 4 * 4, 1 + trial % 5);
      std::vector<std::vector<int>> cells(across * down);
      // Twice a centre is 2 i stride + 3 b + 1, and a centre on an edge belongs to the cell before.
      const auto cellOf = [&](int step, int count, int pixels) {
        return ((2 * step * grid.stride + 3 * grid.cell() + 1) * count - 1) / (2 * pixels);
      };
      for (int at = 0; at < grid.count(); ++at)
        cells[cellOf(at / grid.columns, down, 24 + trial) * across +
              cellOf(at % grid.columns, across, width)]
            .push_back(at);
      const std::vector<Bin> bins = binsOf(QString("%1x%2@%1x%2").arg(across).arg(down));
      QCOMPARE(bins.size(), cells.size());
      for (std::size_t bin = 0; bin < bins.size(); ++bin)
        QCOMPARE(listOfMembers({grid}, bins[bin].shape.regions({})), cells[bin]);
    }
  }

  void binsKeepTheirSizeAndSpreadEvenly() {
    for (int count = 1; count <= 8; ++count) {
      for (int parts = 1; parts <= 5; ++parts) {
        const std::vector<Bin> bins = binsOf(QString("%1x1@%2x3").arg(count).arg(parts));
        const double free = 1 - 1.0 / parts;
        for (int bin = 0; bin < count; ++bin) {
          const QRectF rect = bins.at(bin).shape.region.rect();
          QCOMPARE_LE(largestGap({rect.x(), rect.y(), rect.width(), rect.height()},
                                 {count == 1 ? free / 2 : bin * free / (count - 1), 1.0 / 3,
                                  1.0 / parts, 1.0 / 3}),
                      1e-12);
        }
      }
    }
  }

  void aUnionOfRegionsHoldsEachDescriptorOnce() {
    const std::vector<PatchGrid> grids{PatchGrid::dense({53, 47}, 8, 3),
                                       PatchGrid::dense({53, 47}, 64, 3),
                                       PatchGrid::dense({53, 47}, 16, 5)};
    const DoubleRows centres = doubleRowsOf(patchPositions(grids));
    const std::vector<Bin> bins = binsOf("5x4@3x3+3x3@4x4");
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
      std::vector<Region> regions(trial % 4);
      for (Region& region : regions) region = bins[random.below(bins.size())].shape.region;
      std::vector<int> expected;
      for (int at = 0; at < std::ssize(centres); ++at) {
        const QPointF centre(centres[at][0] + 0.5 - 1e-6, centres[at][1] + 0.5 - 1e-6);
        if (std::ranges::any_of(
                regions, [&](const Region& region) { return region.rect().contains(centre); }))
          expected.push_back(at);
      }
      QCOMPARE(listOfMembers(grids, regions), expected);
    }
  }

  void partBinsFollowTheirParts() {
    const PartPositions parts{QPointF(0.5, 0.5), std::nullopt, QPointF(0.625, 0.625), QPointF(0, 1),
                              QPointF(3, 3)};
    const std::vector<Bin> bins = binsOf("parts+part:1:2:3+part:1:4", 5);
    Doubles areas;
    for (const Bin& bin : bins) areas.push_back(bin.shape.area(parts) * 64);
    QCOMPARE_LE(largestGap(areas, {4, 0, 4, 1, 0, 7, 5}), 1e-9);
    QCOMPARE(listOfMembers({PatchGrid::ofMap({8, 8})}, bins[5].shape.regions(parts)),
             (std::vector{27, 28, 35, 36, 37, 44, 45}));
    QVERIFY(inputErrorOf([] { binsOf("parts"); }).contains("annotated parts"));
    QVERIFY(inputErrorOf([] { binsOf("part:6", 5); }).contains("part:6"));
  }

  void notationIsCanonical() {
    QCOMPARE(Layout::parse(" 1X1 + 2×2@2x2 + 3x3 @ 2x2*1 ").text(), "1x1+2x2+3x3@2x2");
    QCOMPARE(Layout::parse("rect:.10:0:0.9:1*2.50+part:3:1:3+parts").text(),
             "rect:0.1:0:0.9:1*2.5+part:1:3+parts");
  }

  void wrongNotationNamesTheTerm() {
    for (const char* term : {"2", "0x2", "2x33", "2x2@", "2x2@0x1", "-1x2", "99999999999x1",
                             "rect:0:0:1", "rect:0.5:0:0.6:1", "rect:0:0:0:1", "rect:nan:0:1:1",
                             "part", "part:0", "part:a", "2x2*0", "2x2*nan", "2x2*2*2", ""}) {
      QVERIFY2(inputErrorOf([&] {
                 Layout::parse(QString("1x1+") + term);
               }).contains(QString("\"%1\"").arg(term)),
               term);
    }
    QVERIFY(inputErrorOf([] { Layout::parse("32x32+1x1"); }).contains("1024"));
  }

  void anyTextIsRefusedOrSurvivesARoundTrip() {
    const QString alphabet = "0123456789x@+*:.e- \n";
    Random random(3);
    int accepted = 0;
    for (int trial = 0; trial < 3000; ++trial) {
      QString text = "1x1+3x3@2x2*1.5+rect:0.1234:0.25:0.5:0.75+part:1:2";
      for (int edit = 0; edit <= trial % 3; ++edit) {
        const int at = random.below(text.size());
        const int removed = random.below(3);
        text.replace(at, removed, alphabet.mid(random.below(alphabet.size() + 1), 1));
      }
      Layout layout;
      if (!inputErrorOf([&] { layout = Layout::parse(text); }).isEmpty()) continue;
      ++accepted;
      QVERIFY2(Layout::parse(layout.text()).layers == layout.layers, qPrintable(text));
      for (const Bin& bin : layout.bins(1000))
        QVERIFY(bin.shape.region.rect().isValid() &&
                bin.shape.region.x.high <= bin.shape.region.x.whole);
    }
    QCOMPARE_GE(accepted, 200);
  }

  void hierarchicalAndPyramidWeightsAreThoseOfThePapers() {
    const std::vector<Bin> bins = binsOf("1x1+2x2+4x4");
    const Doubles weights =
        Normalization{Normalization::Method::Hierarchical, 2, 100}.weights(bins);
    QCOMPARE_LE(largestGap({weights[0], weights[1], weights[20]}, {57.735, 28.868, 14.434}), 5e-4);
    // Counts of 160 descriptors, spread evenly.
    Doubles counts;
    for (const Bin& bin : bins) counts.push_back(160 * bin.shape.area({}));
    const Doubles factors =
        Normalization{Normalization::Method::Pyramid, 1, 1}.factors(bins, counts);
    QCOMPARE_LE(
        largestGap({160 * factors[0], 160 * factors[1], 160 * factors[20]}, {0.25, 0.25, 0.5}),
        1e-12);
  }

  void normalizationsFollowTheirFormulas() {
    using enum Normalization::Method;
    const QString layout = "1x1+3x1@2x2+1x3";
    const Doubles areas{1, 0.25, 0.25, 0.25, 1.0 / 3, 1.0 / 3, 1.0 / 3};
    const Doubles norms{9, 2, 0, 0.5, 4, 11, 3};
    for (const double p : {1.0, 1.5, 2.0, 7.0, HUGE_VAL}) {
      Doubles global, separate, hierarchical;
      for (std::size_t bin = 0; bin < norms.size(); ++bin) {
        global.push_back(30 * norms[bin] / plainNorm(norms, p));
        separate.push_back(norms[bin] > 0 ? 30 * std::pow(7, -1 / p) : 0);
        hierarchical.push_back(norms[bin] > 0 ? 30 * std::pow(areas[bin] / 2.75, 1 / p) : 0);
      }
      QCOMPARE_LE(largestGap(normsAfter({None, p, 30}, layout, norms), norms), 1e-9);
      QCOMPARE_LE(largestGap(normsAfter({Global, p, 30}, layout, norms), global), 1e-9);
      QCOMPARE_LE(largestGap(normsAfter({Separate, p, 30}, layout, norms), separate), 1e-9);
      QCOMPARE_LE(largestGap(normsAfter({Hierarchical, p, 30}, layout, norms), hierarchical), 1e-9);
      for (const Normalization::Method method : {None, Global, Separate, Hierarchical, Pyramid})
        QCOMPARE((Normalization{method, p}.factors(binsOf(layout), Doubles(7))), Doubles(7));
    }
  }

  void aRepeatedBinWeighsAsMuchAsItsCopies() {
    using enum Normalization::Method;
    for (const Normalization::Method method : {None, Global, Separate, Hierarchical, Pyramid}) {
      const Doubles copies = normsAfter({method}, "1x1+1x1@4x4+1x1@4x4", {5, 2, 2});
      QCOMPARE_LE(largestGap(normsAfter({method}, "1x1+1x1@4x4*2", {5, 2}),
                             {copies[0], std::hypot(copies[1], copies[2])}),
                  1e-9);
    }
  }
};

POOLBENCH_SUITE(LayoutTest)

}  // namespace poolbench::testing

#include "layout_test.moc"

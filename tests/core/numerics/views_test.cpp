#include "core/descriptors/descriptors.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {

class ViewsTest : public QObject {
  Q_OBJECT

 private slots:
  void eachViewDescribesTheFlippedPictureAndPointsBackIntoTheUpright() {
    constexpr int kWidth = 29;
    constexpr int kHeight = 21;
    Random random(5);
    const Matrix pixels = uniformMatrix(kHeight, kWidth, random, 0, 1);
    const Picture upright{kWidth, kHeight, {{pixels.data(), pixels.data() + pixels.size()}}};
    const Descriptors all =
        describe(upright, Channel::Sift, {.windows = {8}, .stride = 4, .views = 8});
    int first = 0;
    for (int view = 0; view < 8; ++view) {
      const bool transposed = view >= 4;
      Picture flipped{transposed ? kHeight : kWidth, transposed ? kWidth : kHeight, {{}}};
      const auto source = [&](int x, int y) {
        const QPoint point(view % 2 == 1 ? flipped.width - 1 - x : x,
                           view % 4 >= 2 ? flipped.height - 1 - y : y);
        return transposed ? point.transposed() : point;
      };
      for (int y = 0; y < flipped.height; ++y) {
        for (int x = 0; x < flipped.width; ++x)
          flipped.planes[0].push_back(pixels(source(x, y).y(), source(x, y).x()));
      }
      const Matrix expected = describe(flipped, Channel::Sift, {{8}, 4}).values;
      QVERIFY(all.values.middleRows(first, expected.rows()) == expected);
      const QPointF centre = patchRect(all.grids, first).center();
      QCOMPARE(QPoint(centre.x() * kWidth, centre.y() * kHeight), source(3, 3));
      first += expected.rows();
    }
    QCOMPARE(first, all.values.rows());
  }
};

POOLBENCH_SUITE(ViewsTest)

}  // namespace poolbench::testing

#include "views_test.moc"

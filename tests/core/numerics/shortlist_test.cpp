#include "core/vocabulary/shortlist.h"

#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {

class ShortlistTest : public QObject {
  Q_OBJECT

 private slots:
  void findsTheNearestWordsOfDataNearASubspace() {
    constexpr int kWords = 1024;
    Random random(3);
    Matrix points = uniformMatrix(kWords + 100, 96, random, -0.03, 0.03);
    addProduct(points, uniformMatrix(points.rows(), 16, random),
               uniformMatrix(16, 96, random, -0.2, 0.2), Transposed::Neither);
    const std::optional shortlist = Shortlist::ifWorthwhile(points.topRows(kWords));
    QVERIFY(shortlist);
    const Rows<int> found = shortlist->nearest(points.bottomRows(100), 5);
    const DoubleRows words = doubleRowsOf(points.topRows(kWords));
    const DoubleRows queries = doubleRowsOf(points.bottomRows(100));
    int agreed = 0;
    for (int query = 0; query < 100; ++query) {
      const std::vector<int> expected = byDistance(words, queries[query]);
      for (int rank = 0; rank < 5; ++rank) agreed += found(query, rank) == expected[rank] ? 1 : 0;
    }
    QCOMPARE_GE(agreed, 495);
  }

  void isNotUsedWhereItWouldMissWords() {
    Random random(4);
    QVERIFY(!Shortlist::ifWorthwhile(uniformMatrix(1024, 64, random)));
    QVERIFY(!Shortlist::ifWorthwhile(Matrix::Ones(1024, 64)));
  }
};

POOLBENCH_SUITE(ShortlistTest)

}  // namespace poolbench::testing

#include "shortlist_test.moc"

#include <QTemporaryDir>

#include "core/learning/byte_products.h"
#include "core/learning/kernels.h"
#include "core/pooling/rounding.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

/// Rounded vectors of every shape, the worst cases for sums in 16 bits among them.
struct RoundedRows {
  std::vector<std::vector<std::uint8_t>> bytes;
  DoubleRows steps;

  RoundedRows(int rows, int length) {
    Random random(rows);
    for (int row = 0; row < rows; ++row) {
      std::vector<float> values(length);
      const float sign = row % 2 == 0 ? 1 : -1;
      for (int at = 0; at < length; ++at) {
        const double shapes[] = {1, at % 64 < 8 ? 1.0 : 0, at % 2 - 0.5, 0, random.uniform(-1, 1)};
        // Stretches of zeros, in other rows each time, as absent words leave them.
        values[at] = (at / 128 + 1) * row % 7 == 1 ? 0 : sign * shapes[row % 5];
      }
      roundToBytes(values, bytes.emplace_back(length).data());
      steps.emplace_back();
      for (const int byte : bytes.back()) steps.back().push_back(byte - kZeroByte);
    }
  }
};

double plainKernel(KernelType type, const Doubles& x, const Doubles& y) {
  if (type == KernelType::Linear) return inner(x, y);
  double sum = 0;
  for (std::size_t at = 0; at < x.size(); ++at) {
    if (x[at] + y[at] > 0)
      sum += type == KernelType::Intersection ? std::min(x[at], y[at])
                                              : 2 * x[at] * y[at] / (x[at] + y[at]);
  }
  return sum;
}

DoubleRows gathered(const KernelMatrix& kernel, const std::vector<int>& rows,
                    const std::vector<int>& columns) {
  Matrix entries(rows.size(), columns.size());
  kernel.gather(rows, columns, entries);
  return doubleRowsOf(entries);
}

}  // namespace

class KernelsTest : public QObject {
  Q_OBJECT

 private slots:
  void roundingIsWithinHalfAStepAndKnowsItsNorms() {
    Random random(1);
    for (const int length : {1, 7, 63, 64, 65, 200, 1029}) {
      for (const double scale : {1e-9, 1.0, 1e9}) {
        const Matrix values = uniformMatrix(1, length, random, -scale, scale);
        std::vector<std::uint8_t> bytes(length);
        const Rounding rounding = roundToBytes(rowOf(values, 0), bytes.data());
        std::vector<float> back(length);
        expandBytes(bytes.data(), rounding.scale, back);
        QCOMPARE_LE(largestGap(doublesOf(back), doublesOf(rowOf(values, 0))),
                    0.5001 * rounding.scale);
        QCOMPARE_LE(rounding.scale, scale / 22);
        for (const double p : {1.0, 2.0, 3.5, HUGE_VAL})
          QCOMPARE_LE(
              std::abs(roundedNorms({&rounding, 1}, p)[0] / plainNorm(doublesOf(back), p) - 1),
              1e-6);
      }
    }
    std::vector<std::uint8_t> bytes(9);
    const Rounding zero = roundToBytes(std::vector<float>(9), bytes.data());
    QCOMPARE(bytes, std::vector<std::uint8_t>(9, kZeroByte));
    for (const double p : {1.0, 2.0, HUGE_VAL}) QCOMPARE(roundedNorms({&zero, 1}, p)[0], 0.0);
  }

  void byteProductsAreExact_data() {
    QTest::addColumn<bool>("avx2");
    QTest::newRow("oneDNN") << false;
    QTest::newRow("AVX2") << true;
  }

  void byteProductsAreExact() {
    QFETCH(bool, avx2);
    for (const QSize size :
         {QSize(128, 1), {384, 47}, {128, 48}, {256, 101}, {ByteProducts::kSlabBytes, 13}}) {
      const int count = size.height();
      const auto products = avx2 ? ByteProducts::makeOnAvx2(count, size.width())
                                 : ByteProducts::makeOnOneDnn(count, size.width());
      if (!products) QSKIP("This CPU lacks AVX2");
      const RoundedRows rows(count, size.width());
      for (int row = 0; row < count; ++row)
        products->load(row, rows.bytes[row].data(), size.width());
      Matrix tile = Matrix::Ones(count, count);
      products->addTo(tile, 0, 0, size.width());
      for (int row = 0; row < count; ++row) {
        for (int column = 0; column <= row; ++column)
          QVERIFY(tile(row, column) == 1 + inner(rows.steps[row], rows.steps[column]));
      }
    }
  }

  void gramOfBytesSpansBlocksAndSlabsInMemoryOrOnDisk() {
    constexpr std::size_t kLength = ByteProducts::kSlabBytes + 128;
    const RoundedRows rows(15, kLength);
    const QTemporaryDir folder;
    Random random(2);
    const RowVector scales = uniformMatrix(1, 301, random, 1, 2);
    const std::vector<int> some{300, 0, 47, 48, 239, 240, 4, 259};
    for (const std::size_t memory : {0, 1 << 24}) {
      VectorStore store(301, {7, kLength}, memory, folder.path());
      for (int row = 0; row < 301; ++row) store.write(1, row, rows.bytes[row % 15].data());
      KernelMatrix gram(301, 260);
      fillGramOfBytes(gram, store, 1, kLength, scales, Job());
      for (const int row : some) {
        for (const int column : std::span(some).subspan(1)) {
          const double expected =
              inner(rows.steps[row % 15], rows.steps[column % 15]) * scales[row] * scales[column];
          QCOMPARE_LE(std::abs(gathered(gram, {row}, {column})[0][0] - expected),
                      1e-6 * std::abs(expected));
        }
      }
    }
  }

  void gatherReadsAnyRowsAndColumnsInAnyOrder() {
    Random random(3);
    for (const QSize size : {QSize(1, 1), {240, 240}, {241, 500}, {100, 530}, {490, 490}}) {
      const Matrix vectors = uniformMatrix(size.height(), 3, random);
      const DoubleRows plain = doubleRowsOf(vectors);
      KernelMatrix kernel(size.height(), size.width());
      fillKernel(kernel, KernelType::Linear, VectorSource::of(vectors), Job());
      for (int sorted = 0; sorted < 4; ++sorted) {
        std::vector<int> rows = random.permutation(size.height());
        std::vector<int> columns = random.permutation(size.width());
        rows.resize(std::min(70, size.height()));
        if (sorted % 2 == 1) std::ranges::sort(rows);
        if (sorted / 2 == 1) std::ranges::sort(columns);
        const DoubleRows entries = gathered(kernel, rows, columns);
        for (std::size_t at = 0; at < rows.size(); ++at) {
          Doubles expected;
          for (const int column : columns)
            expected.push_back(inner(plain[rows[at]], plain[column]));
          QCOMPARE_LE(largestGap(entries[at], expected), 1e-6);
        }
      }
    }
  }

  void kernelsFollowTheirFormulas() {
    Random random(4);
    for (const QSize size : {QSize(1, 2), {37, 65}, {1051, 7}}) {
      Matrix vectors = uniformMatrix(size.height(), size.width(), random);
      for (float& value : std::span(vectors.data(), vectors.size())) value = std::max(value, 0.0F);
      const DoubleRows plain = doubleRowsOf(vectors);
      const std::vector<int> all = random.permutation(size.height());
      KernelMatrix kernel(size.height(), size.height());
      for (const KernelType type :
           {KernelType::Linear, KernelType::Intersection, KernelType::ChiSquare}) {
        fillKernel(kernel, type, VectorSource::of(vectors), Job());
        for (const int row : all) {
          Doubles expected;
          for (const int column : all)
            expected.push_back(plainKernel(type, plain[row], plain[column]));
          QCOMPARE_LE(largestGap(gathered(kernel, {row}, all)[0], expected), 1e-6 * size.width());
        }
      }
    }
  }

  void histogramKernelsRefuseNegativeValues() {
    const Matrix vectors = Matrix::Constant(2, 3, -1);
    KernelMatrix kernel(2, 2);
    QVERIFY(inputErrorOf([&] {
              fillKernel(kernel, KernelType::ChiSquare, VectorSource::of(vectors), Job());
            }).contains("negative"));
  }

  void anEntryDoesNotDependOnItsPlace() {
    Random random(5);
    const Matrix vector = uniformMatrix(1, 1100, random);
    Doubles entries;
    for (const int images : {1, 36, 100, 256}) {
      const Matrix copies = vector.replicate(images, 1);
      KernelMatrix kernel(images, images);
      fillKernel(kernel, KernelType::Linear, VectorSource::of(copies), Job());
      const std::vector<int> all = random.permutation(images);
      for (const Doubles& row : gathered(kernel, all, all))
        entries.insert(entries.end(), row.begin(), row.end());
    }
    QCOMPARE(std::ranges::count(entries, entries[0]), std::ssize(entries));
  }
};

POOLBENCH_SUITE(KernelsTest)

}  // namespace poolbench::testing

#include "kernels_test.moc"

#include <QElapsedTimer>

#include "core/compute/scorer.h"
#include "core/learning/byte_products.h"
#include "core/pooling/rounding.h"
#include "tests/benchmarks/numerics/measures.h"

namespace poolbench {
namespace {

double bestRate(double products, const std::function<void()>& work) {
  qint64 best = INT64_MAX;
  for (int attempt = 0; attempt < 20; ++attempt) {
    QElapsedTimer timer;
    timer.start();
    work();
    best = std::min(best, timer.nsecsElapsed());
  }
  return 2 * products / static_cast<double>(best);
}

double byteRate(const std::unique_ptr<ByteProducts>& products, int side) {
  const std::vector<std::uint8_t> bytes(ByteProducts::kSlabBytes, kZeroByte + 1);
  for (int row = 0; row < 2 * side; ++row) products->load(row, bytes.data(), bytes.size());
  Matrix tile = Matrix::Zero(side, side);
  return bestRate(1.0 * side * side * bytes.size(),
                  [&] { products->addTo(tile, side, 0, bytes.size()); });
}

}  // namespace

QJsonObject measurePeak() {
  constexpr int kSide = 240;
  constexpr std::size_t kSlab = ByteProducts::kSlabBytes;
  const Matrix rows = Matrix::Random(1024, 1024);
  Matrix sums = Matrix::Zero(1024, 1024);
  const Matrix descriptors = Matrix::Random(4800, 128);
  const Scorer scorer(descriptors.topRows(512), InputGrid::covering(Range::of(descriptors)));
  return {{"floats, oneDNN",
           bestRate(0x1p30, [&] { addProduct(sums, rows, rows, Transposed::Second); })},
          {"16 bits, Poolbench",
           bestRate(512.0 * descriptors.size(),
                    [&] { scorer.scan(descriptors, [](int, const MatrixView&) {}); })},
          {"7 bits, oneDNN", byteRate(ByteProducts::makeOnOneDnn(2 * kSide, kSlab), kSide)},
          {"7 bits, Poolbench", byteRate(ByteProducts::make(2 * kSide, kSlab), kSide)}};
}

}  // namespace poolbench

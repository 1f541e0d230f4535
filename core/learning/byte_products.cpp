#include "core/learning/byte_products.h"

#include <numeric>

#include "core/pooling/rounding.h"

namespace poolbench {
namespace {

class OneDnnProducts final : public ByteProducts {
 public:
  // The extra line keeps rows from sharing cache sets.
  OneDnnProducts(int rows, std::size_t longest) : bytes_(rows, longest + 64), sums_(rows) {}

  void load(int row, const std::uint8_t* bytes, std::size_t length) override {
    std::copy_n(bytes, length, bytes_.row(row).data());
    sums_[row] = kZeroByte * std::accumulate(bytes, bytes + length, 0);
  }

  void addTo(Eigen::Ref<Matrix> tile, int row, int column, std::size_t length) const override {
    Rows<std::int32_t> products(tile.rows(), tile.cols());
    multiplyBytes(products, bytes_.block(row, 0, tile.rows(), length),
                  bytes_.block(column, 0, tile.cols(), length));
    // (a - z)·(b - z) = a·b - z sum(a) - z sum(b) + z² length
    const int constant = kZeroByte * kZeroByte * static_cast<int>(length);
    for (Eigen::Index at = 0; at < tile.rows(); ++at) {
      tile.row(at).array() +=
          (products.row(at).array() - sums_.segment(column, tile.cols()).array() +
           (constant - sums_[row + at]))
              .cast<float>();
    }
  }

 private:
  Rows<std::uint8_t> bytes_;
  Eigen::RowVectorXi sums_;
};

}  // namespace

std::unique_ptr<ByteProducts> ByteProducts::makeOnOneDnn(int rows, std::size_t longest) {
  return std::make_unique<OneDnnProducts>(rows, longest);
}

std::unique_ptr<ByteProducts> ByteProducts::make(int rows, std::size_t longest) {
  return isPlainAvx2() ? makeOnAvx2(rows, longest) : makeOnOneDnn(rows, longest);
}

}  // namespace poolbench

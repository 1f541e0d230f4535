#include "core/learning/kernels.h"

#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/learning/byte_products.h"

namespace poolbench {
namespace {

RowBlock blockOf(const MatrixView& rows) {
  return {rows.data(), static_cast<std::size_t>(rows.rows()),
          static_cast<std::size_t>(rows.outerStride())};
}

/// oneDNN sums the ragged edge of a product in another order. With sides that are multiples of
/// this, an entry's rounding does not depend on where its two images stand among the others.
constexpr Eigen::Index kEvenSide = 48;
static_assert(KernelMatrix::kBlockRows % kEvenSide == 0);

Eigen::Index evenSide(Eigen::Index side) { return (side + kEvenSide - 1) / kEvenSide * kEvenSide; }

/// `slab` has zero rows up to an even side.
void addKernelTile(Eigen::Ref<Matrix> tile, KernelType type, const MatrixView& slab, int row,
                   int column) {
  const auto addTo = [&](auto& sums) {
    addKernel(sums, type, slab.middleRows(row, sums.rows()), slab.middleRows(column, sums.cols()));
  };
  const Eigen::Index height = evenSide(tile.rows());
  const Eigen::Index width = evenSide(tile.cols());
  if (type != KernelType::Linear || height * width == tile.size()) return addTo(tile);
  Matrix even = Matrix::Zero(height, width);
  even.topLeftCorner(tile.rows(), tile.cols()) = tile;
  addTo(even);
  tile = even.topLeftCorner(tile.rows(), tile.cols());
}

}  // namespace

void addKernel(Eigen::Ref<Matrix> sums, KernelType type, const MatrixView& first,
               const MatrixView& second) {
  if (type == KernelType::Linear) return addProduct(sums, first, second, Transposed::Second);
  addHistogramKernel(type, blockOf(first), blockOf(second), first.cols(), sums.data(),
                     sums.outerStride());
}

void fillKernel(KernelMatrix& kernel, KernelType type, const VectorSource& vectors,
                const Job& job) {
  constexpr std::size_t kSlab = 1024;
  const int rows = kernel.rows();
  Matrix slab(evenSide(rows), kSlab + 16);  // The extra line keeps rows from sharing cache sets.
  slab.bottomRows(slab.rows() - rows).setZero();
  for (std::size_t offset = 0; offset < vectors.length; offset += kSlab) {
    const std::size_t depth = std::min(kSlab, vectors.length - offset);
    parallelRanges(job.silent(), rows, 64, [&](std::size_t begin, std::size_t end) {
      for (std::size_t row = begin; row < end; ++row)
        vectors.read(row, offset, rowOf(slab, row).first(depth));
      if (type != KernelType::Linear && slab.block(begin, 0, end - begin, depth).minCoeff() < 0) {
        throw InputError(
            Text::tr("classifier.kernel: the intersection and chi2 kernels need pooled "
                     "vectors without negative values."));
      }
    });
    const double length = vectors.length;
    kernel.forEachTile(job.part(offset / length, (offset + depth) / length),
                       [&](int row, int column, Eigen::Ref<Matrix> tile) {
                         if (offset == 0) tile.setZero();
                         addKernelTile(tile, type, slab.leftCols(depth), row, column);
                       });
  }
}

void fillGramOfBytes(KernelMatrix& gram, const VectorStore& store, int segment, std::size_t length,
                     const RowVector& scales, const Job& job) {
  const std::unique_ptr<ByteProducts> products =
      ByteProducts::make(gram.rows(), std::min(length, ByteProducts::kSlabBytes));
  for (std::size_t offset = 0; offset < length; offset += ByteProducts::kSlabBytes) {
    const std::size_t depth = std::min(ByteProducts::kSlabBytes, length - offset);
    parallelRanges(job.silent(), gram.rows(), ByteProducts::kPanelRows,
                   [&](std::size_t begin, std::size_t end) {
                     std::vector<std::uint8_t> scratch;
                     for (std::size_t row = begin; row < end; ++row) {
                       products->load(row, store.read(segment, row, offset, depth, scratch), depth);
                     }
                   });
    const double whole = length;
    gram.forEachTile(job.part(offset / whole, (offset + depth) / whole),
                     [&](int row, int column, Eigen::Ref<Matrix> tile) {
                       if (offset == 0) tile.setZero();
                       products->addTo(tile, row, column, depth);
                       if (offset + depth < length) return;
                       for (Eigen::Index at = 0; at < tile.rows(); ++at) {
                         tile.row(at).array() *=
                             scales.segment(column, tile.cols()).array() * scales[row + at];
                       }
                     });
  }
}

}  // namespace poolbench

// Without VNNI, oneDNN widens every pair of products to 32 bits, which halves its speed. Rounding
// bounds each run's dot product by 2^15, so here the sums stay in 16 bits for a whole run. They may
// wrap on the way; the result is exact all the same. Highway 1.0 lacks this multiplication.
#include "core/learning/byte_products.h"

#ifdef __x86_64__
#include <immintrin.h>

#include <algorithm>
#include <cstring>
#include <span>

#include "core/compute/large_buffer.h"
#include "core/pooling/rounding.h"

namespace poolbench {
namespace {

constexpr int kPanel = ByteProducts::kPanelRows;
constexpr std::size_t kSteps = kRunLength / 2;
constexpr std::size_t kChunkBytes = 2 * kRunLength;

/// Two runs of a panel's rows. Each word holds two bytes of the first run and two of the second.
struct Chunk {
  std::uint32_t corrections[kPanel];  ///< For each run, -kZeroByte times its sum, modulo 2^16.
  std::uint32_t steps[kSteps][kPanel];
  /// 0 for a row of zeros, as a word that a bin lacks leaves them. Such rows are skipped.
  alignas(64) std::uint8_t filled[kPanel];
};

using PanelSums = std::int32_t[kPanel][kPanel];

__attribute__((target("avx2"))) inline __m256i loadEight(const void* words) {
  return _mm256_load_si256(static_cast<const __m256i*>(words));
}

__attribute__((target("avx2"))) inline void addProducts(__m256i (&sums)[2], __m256i own,
                                                        __m256i left, __m256i right) {
  // Left to itself, GCC does all of a tile's multiplications first, and runs out of registers. Two
  // of them and then two additions is the order that fills the most pipes.
  asm volatile("vpaddw %2, %0, %0; vpaddw %3, %1, %1"
               : "+&x"(sums[0]), "+x"(sums[1])
               : "x"(_mm256_maddubs_epi16(own, left)), "x"(_mm256_maddubs_epi16(own, right)));
}

/// Up to six rows by sixteen columns: twelve sums, which is what the registers hold.
template <int kRows>
__attribute__((target("avx2"))) inline void addChunkTile(const Chunk& first, const int* rows,
                                                         const Chunk& second, int column,
                                                         PanelSums& totals) {
  __m256i sums[kRows][2];
  const std::uint32_t* own[kRows];
#pragma GCC unroll 6
  for (int at = 0; at < kRows; ++at) {
    own[at] = &first.steps[0][rows[at]];
    const __m256i correction = _mm256_set1_epi32(first.corrections[rows[at]]);
    sums[at][0] = _mm256_add_epi16(correction, loadEight(&second.corrections[column]));
    sums[at][1] = _mm256_add_epi16(correction, loadEight(&second.corrections[column + 8]));
  }
#pragma GCC unroll 1
  for (std::size_t step = 0; step < kSteps; ++step) {
    const __m256i left = loadEight(&second.steps[step][column]);
    const __m256i right = loadEight(&second.steps[step][column + 8]);
#pragma GCC unroll 6
    for (int at = 0; at < kRows; ++at)
      addProducts(sums[at], _mm256_set1_epi32(own[at][step * kPanel]), left, right);
  }
#pragma GCC unroll 12
  for (int at = 0; at < 2 * kRows; ++at) {
    auto* total = reinterpret_cast<__m256i*>(&totals[rows[at / 2]][column + at % 2 * 8]);
    const __m256i widened = _mm256_madd_epi16(sums[at / 2][at % 2], _mm256_set1_epi16(1));
    _mm256_store_si256(total, _mm256_add_epi32(_mm256_load_si256(total), widened));
  }
}

/// Takes `kRows` of the listed rows at a time, while that many are left.
template <int kRows>
__attribute__((target("avx2"))) inline void addChunkRows(const Chunk& first,
                                                         std::span<const int>& rows,
                                                         const Chunk& second, PanelSums& totals) {
  constexpr std::size_t kLinesAhead = (sizeof(Chunk) / 64 + 17) / 18;  // Most chunks have 18 tiles.
  std::size_t ahead = sizeof(Chunk);
  for (; rows.size() >= kRows; rows = rows.subspan(kRows)) {
    for (int column = 0; column < kPanel; column += 16) {
      for (std::size_t line = 0; kRows == 6 && line < kLinesAhead; ++line, ahead += 64) {
        __builtin_prefetch(reinterpret_cast<const char*>(&first) + ahead);
        __builtin_prefetch(reinterpret_cast<const char*>(&second) + ahead);
      }
      addChunkTile<kRows>(first, rows.data(), second, column, totals);
    }
  }
}

__attribute__((target("avx2"))) void addPanelProducts(const Chunk* first, const Chunk* second,
                                                      std::size_t chunks, PanelSums& totals) {
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
    int filled[kPanel];
    std::size_t count = 0;
#pragma GCC unroll 48
    for (int row = 0; row < kPanel; ++row) {
      filled[count] = row;
      count += first[chunk].filled[row];
    }
    std::span<const int> rows(filled, count);
    addChunkRows<6>(first[chunk], rows, second[chunk], totals);
    addChunkRows<3>(first[chunk], rows, second[chunk], totals);
    addChunkRows<2>(first[chunk], rows, second[chunk], totals);
    addChunkRows<1>(first[chunk], rows, second[chunk], totals);
  }
}

std::uint32_t correctionOf(const std::uint8_t* run) {
  __m128i sums = _mm_setzero_si128();
  for (std::size_t at = 0; at < kRunLength; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(run + at));
    sums = _mm_add_epi32(sums, _mm_sad_epu8(bytes, _mm_setzero_si128()));
  }
  // The third term, kZeroByte² kRunLength, is a multiple of 2^16.
  return static_cast<std::uint16_t>(-kZeroByte *
                                    (_mm_extract_epi16(sums, 0) + _mm_extract_epi16(sums, 4)));
}

class Avx2Products final : public ByteProducts {
 public:
  // Two chunks more, which the last panel prefetches.
  Avx2Products(int rows, std::size_t longest)
      : panelChunks_(longest / kChunkBytes),
        chunks_(((rows / kPanel + 1) * panelChunks_ + 2) * sizeof(Chunk)) {}

  void load(int row, const std::uint8_t* bytes, std::size_t length) override {
    Chunk* chunk = panelOf(row);
    const int at = row % kPanel;
    for (const std::uint8_t* end = bytes + length; bytes < end; bytes += kChunkBytes, ++chunk) {
      chunk->corrections[at] = correctionOf(bytes) | correctionOf(bytes + kRunLength) << 16;
      chunk->filled[at] = std::any_of(bytes, bytes + kChunkBytes,
                                      [](std::uint8_t byte) { return byte != kZeroByte; });
      std::uint16_t pairs[2][kSteps];
      std::memcpy(pairs, bytes, sizeof pairs);
#pragma GCC unroll 8
      for (std::size_t step = 0; step < kSteps; ++step) {
        chunk->steps[step][at] = pairs[0][step] | static_cast<std::uint32_t>(pairs[1][step]) << 16;
      }
    }
  }

  void addTo(Eigen::Ref<Matrix> tile, int row, int column, std::size_t length) const override {
    for (int down = 0; down < tile.rows(); down += kPanel) {
      for (int across = 0; across < tile.cols() && column + across <= row + down;
           across += kPanel) {
        const int height = std::min<int>(kPanel, tile.rows() - down);
        const int width = std::min<int>(kPanel, tile.cols() - across);
        alignas(32) PanelSums totals = {};
        addPanelProducts(panelOf(row + down), panelOf(column + across), length / kChunkBytes,
                         totals);
        const Eigen::Map<const Rows<std::int32_t>> products(totals[0], kPanel, kPanel);
        tile.block(down, across, height, width) +=
            products.topLeftCorner(height, width).cast<float>();
      }
    }
  }

 private:
  Chunk* panelOf(int row) const { return chunks_.as<Chunk>() + row / kPanel * panelChunks_; }

  std::size_t panelChunks_;
  LargeBuffer chunks_;
};

}  // namespace

std::unique_ptr<ByteProducts> ByteProducts::makeOnAvx2(int rows, std::size_t longest) {
  return __builtin_cpu_supports("avx2") ? std::make_unique<Avx2Products>(rows, longest) : nullptr;
}

}  // namespace poolbench
#else
std::unique_ptr<poolbench::ByteProducts> poolbench::ByteProducts::makeOnAvx2(
    int /*rows*/, std::size_t /*longest*/) {
  return nullptr;
}
#endif

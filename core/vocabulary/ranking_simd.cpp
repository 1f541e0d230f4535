#include "core/vocabulary/ranking.h"

#include <bit>
#include <memory>
#include <utility>

#include "core/compute/vector_ops.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/vocabulary/ranking_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

constexpr std::size_t kGroup = 32;
constexpr std::size_t kGroupVectors = kGroup / kLanes;
constexpr float kLowest = -3.4e38F;

/// The highest score among the places that are equal modulo 16, for each of the 16.
HWY_INLINE void residueMaxima(const float* scores, std::size_t length, float* maxima) {
  const Floats tag;
  FloatVector highest[kGroupVectors];
#pragma GCC unroll 8
  for (std::size_t part = 0; part < kGroupVectors; ++part) {
    highest[part] = LoadU(tag, scores + part * kLanes);
  }
  for (std::size_t at = kGroup; at < length; at += kGroup) {
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kGroupVectors; ++part) {
      highest[part] = Max(highest[part], LoadU(tag, scores + at + part * kLanes));
    }
  }
#pragma GCC unroll 8
  for (std::size_t part = 0; part < kGroupVectors / 2; ++part) {
    StoreU(Max(highest[part], highest[part + kGroupVectors / 2]), tag, maxima + part * kLanes);
  }
}

/// The `rank`-th highest of 16 values, counting from 1.
HWY_INLINE float rankedValue(const float* values, int rank) {
  const Floats tag;
  FloatVector best = Set(tag, kLowest);
  for (std::size_t at = 0; at < 16; at += kLanes) {
    const FloatVector candidates = LoadU(tag, values + at);
    FloatVector atLeast = Set(tag, rank == 1 ? 1 : 0);
    for (std::size_t other = 0; rank > 1 && other < 16; ++other) {
      atLeast = Add(atLeast, IfThenElseZero(Ge(Set(tag, values[other]), candidates), Set(tag, 1)));
    }
    best = Max(best, IfThenElse(Ge(atLeast, Set(tag, rank)), candidates, best));
  }
  return GetLane(MaxOfLanes(tag, best));
}

HWY_INLINE std::uint64_t groupBitsAtLeast(const float* scores, FloatVector threshold) {
  std::uint64_t bits = 0;
#pragma GCC unroll 8
  for (std::size_t at = 0; at < kGroup; at += kLanes) {
    std::uint8_t bytes[8] = {};
    StoreMaskBits(Floats(), Ge(LoadU(Floats(), scores + at), threshold), bytes);
    bits |= static_cast<std::uint64_t>(kLanes > 8 ? bytes[0] | bytes[1] << 8 : bytes[0]) << at;
  }
  return bits;
}

/// Writes the places whose score is at least `threshold`, and up to 4 more entries of no meaning.
/// Which scores pass is unpredictable, so it hardly branches on that.
template <std::size_t kUnconditional>
HWY_INLINE std::size_t placesAtLeast(const float* scores, std::size_t length, float threshold,
                                     int* places) {
  const FloatVector lowest = Set(Floats(), threshold);
  std::size_t found = 0;
  for (std::size_t first = 0; first < length; first += 2 * kGroup) {
    std::uint64_t bits = groupBitsAtLeast(scores + first, lowest);
    if (first + kGroup < length)
      bits |= groupBitsAtLeast(scores + first + kGroup, lowest) << kGroup;
    int* next = places + found;
    found += std::popcount(bits);
    do {
#pragma GCC unroll 4
      for (std::size_t step = 0; step < kUnconditional; ++step, bits &= bits - 1) {
        *next++ = static_cast<int>(first) + std::countr_zero(bits);
      }
    } while (bits != 0);
  }
  return found;
}

HWY_INLINE float squaredDistance(const float* first, const float* second, std::size_t length) {
  const Floats tag;
  FloatVector sums[2] = {Zero(tag), Zero(tag)};
  std::size_t at = 0;
  while (at + 2 * kLanes <= length) {
#pragma GCC unroll 2
    for (std::size_t half = 0; half < 2; ++half, at += kLanes) {
      const FloatVector difference = Sub(LoadU(tag, first + at), LoadU(tag, second + at));
      sums[half] = MulAdd(difference, difference, sums[half]);
    }
  }
  float total = GetLane(SumOfLanes(tag, Add(sums[0], sums[1])));
  for (; at < length; ++at) total += (first[at] - second[at]) * (first[at] - second[at]);
  return total;
}

void highestScoresKernel(const float* scores, std::size_t rows, std::size_t length, int count,
                         int* words, const ExactRows* exact) {
  const int listed = exact != nullptr ? std::min(kMaxNeighbours, count + count / 2 + 3) : count;
  const auto places = std::make_unique_for_overwrite<int[]>(length + 4);
  const auto values = std::make_unique_for_overwrite<float[]>(length);
  for (std::size_t row = 0; row < rows; ++row, scores += length, words += count) {
    // At least n scores reach the n-th highest of the maxima, and seldom many more.
    float maxima[16];
    residueMaxima(scores, length, maxima);
    const std::size_t found =
        placesAtLeast<1>(scores, length, rankedValue(maxima, listed), places.get());
    for (std::size_t at = 0; at < found; ++at) {
      values[at] = exact == nullptr
                       ? scores[places[at]]
                       : -squaredDistance(exact->descriptors + row * exact->descriptorStride,
                                          exact->words + places[at] * exact->length, exact->length);
    }
    for (int rank = 0; rank < count; ++rank) {
      std::size_t best = 0;
      float highest = kLowest;
      for (std::size_t at = 0; at < found; ++at) {
        best = values[at] > highest ? at : best;
        highest = std::max(values[at], highest);
      }
      words[rank] = places[best];
      values[best] = kLowest;
    }
  }
}

void appendSoftmaxKernel(const float* scores, std::size_t rows, std::size_t length,
                         WordWeights& weights) {
  constexpr float kLogOfCut = -6.9F;
  const auto places = std::make_unique_for_overwrite<int[]>(rows * length + 4);
  const auto shares = std::make_unique_for_overwrite<float[]>(rows * length + kMaxLanes);
  const auto ends = std::make_unique_for_overwrite<std::size_t[]>(rows);
  std::size_t kept = 0;
  for (std::size_t row = 0; row < rows; ++row, scores += length) {
    float maxima[16];
    residueMaxima(scores, length, maxima);
    const float highest = rankedValue(maxima, 1);
    const std::size_t end =
        kept + placesAtLeast<4>(scores, length, highest + kLogOfCut, &places[kept]);
    for (; kept < end; ++kept) shares[kept] = scores[places[kept]] - highest;
    ends[row] = end;
  }
  std::fill_n(&shares[kept], kMaxLanes, 0.0F);
  exponentiate({shares.get(), roundUp(kept, kMaxLanes)});

  std::size_t stored = weights.entries.size();
  weights.entries.resize(stored + kept);
  WordWeight* entries = weights.entries.data();
  for (std::size_t row = 0, at = 0; row < rows; ++row) {
    // Rounding the running sum makes the weights add up to exactly 1, however many and small they
    // are.
    float total = 0;
    for (std::size_t entry = at; entry < ends[row]; ++entry) shares[entry] = total += shares[entry];
    int reached = 0;
    for (const float scale = kWeightSteps / total; at < ends[row]; ++at) {
      const int before = std::exchange(reached, static_cast<int>(std::rint(shares[at] * scale)));
      entries[stored] = {static_cast<std::uint16_t>(places[at]),
                         static_cast<std::int16_t>(reached - before)};
      stored += reached != before ? 1 : 0;
    }
    weights.starts.push_back(stored);
  }
  weights.entries.resize(stored);
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(highestScoresKernel);
HWY_EXPORT(appendSoftmaxKernel);

void highestScores(const float* scores, std::size_t rows, std::size_t length, int count, int* words,
                   const ExactRows* exact) {
  HWY_DYNAMIC_DISPATCH(highestScoresKernel)(scores, rows, length, count, words, exact);
}

void appendSoftmax(const float* scores, std::size_t rows, std::size_t length,
                   WordWeights& weights) {
  HWY_DYNAMIC_DISPATCH(appendSoftmaxKernel)(scores, rows, length, weights);
}

}  // namespace poolbench
#endif

#pragma once

#include <cstddef>

#include "core/vocabulary/word_weights.h"

// From a Scorer's rows, whose `length` is a multiple of 32, to words.
namespace poolbench {

inline constexpr int kMaxNeighbours = 16;

/// What it takes to measure true distances, flat and row by row.
struct ExactRows {
  const float* descriptors;
  std::size_t descriptorStride;
  const float* words;
  std::size_t length;
};

/// For each row, the places of its `count` highest scores: the best first, and the first of equals.
/// With `exact`, the scores only make a shortlist some times longer, which true distances then
/// rank.
void highestScores(const float* scores, std::size_t rows, std::size_t length, int count, int* words,
                   const ExactRows* exact = nullptr);

/// Appends one descriptor a row, with weights exp(score) that sum to 1. Those below a thousandth
/// of the largest are dropped.
void appendSoftmax(const float* scores, std::size_t rows, std::size_t length, WordWeights& weights);

}  // namespace poolbench

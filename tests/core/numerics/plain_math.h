#pragma once

#include <vector>

#include "core/compute/matrix.h"
#include "core/compute/random.h"
#include "core/dataset/image.h"
#include "core/encoding/encoder.h"

// Slow arithmetic in doubles, and seeded inputs, to check the vectorized numerics against.
namespace poolbench::testing {

using Doubles = std::vector<double>;
using DoubleRows = std::vector<Doubles>;

Doubles doublesOf(std::span<const float> values);
DoubleRows doubleRowsOf(const MatrixView& matrix);
/// One row a descriptor, one column a word.
DoubleRows doubleRowsOf(const WordWeights& weights, int words);
/// Each descriptor's weights, in whichever form the codes keep them.
DoubleRows weightRowsOf(const Codes& codes, int words);

double sumOf(const Doubles& values);
double inner(const Doubles& first, const Doubles& second);
double cosine(const Doubles& first, const Doubles& second);
double squaredDistance(const Doubles& first, const Doubles& second);
double plainNorm(const Doubles& values, double p);
/// Infinite if the sizes differ or a value is NaN.
double largestGap(const Doubles& first, const Doubles& second);
Doubles summingToOne(Doubles values);
/// For a positive definite matrix.
Doubles solveLinear(DoubleRows matrix, Doubles right);
/// Indices of `words`, the nearest to `x` first.
std::vector<int> byDistance(const DoubleRows& words, const Doubles& x);

double gaussian(Random& random);
Matrix uniformMatrix(int rows, int columns, Random& random, double low = -1, double high = 1);
/// Row i lies around centre i modulo their number.
Matrix pointsAround(const Matrix& centres, int rows, double deviation, Random& random);
/// Scenes of the built-in sample, six classes of `perClass`.
std::vector<Picture> scenePictures(int perClass, int side);

Vocabulary vocabularyOf(const Matrix& sample, int words, Encoding method);

}  // namespace poolbench::testing

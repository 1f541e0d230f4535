#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

struct EncodedPoints {
  Vocabulary vocabulary;
  DoubleRows points;
  DoubleRows words;
  DoubleRows codes;

  EncodedPoints(const EncodingOptions& options, int length, int size) {
    Random random(length);
    const Matrix sample = uniformMatrix(8 * size + 100, length, random, -0.5, 1);
    const Matrix own = uniformMatrix(61, length, random, -0.5, 1);
    vocabulary = vocabularyOf(sample, size, options.method);
    points = doubleRowsOf(own);
    words = doubleRowsOf(vocabulary.words);
    codes = weightRowsOf(Encoder(vocabulary, options).encode({{}, own}), size);
  }
};

Doubles plainLlc(const DoubleRows& words, const Doubles& x, const std::vector<int>& near) {
  const std::size_t count = near.size();
  DoubleRows covariance(count, Doubles(count));
  double trace = 0;
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < count; ++j) {
      for (std::size_t at = 0; at < x.size(); ++at)
        covariance[i][j] += (words[near[i]][at] - x[at]) * (words[near[j]][at] - x[at]);
    }
    trace += covariance[i][i];
  }
  for (std::size_t i = 0; i < count; ++i) covariance[i][i] += 1e-4 * trace;
  const Doubles solved = summingToOne(solveLinear(covariance, Doubles(count, 1)));
  Doubles code(words.size());
  for (std::size_t i = 0; i < count; ++i) code[near[i]] = solved[i];
  return code;
}

}  // namespace

class EncodingTest : public QObject {
  Q_OBJECT

 private slots:
  void hardCodesNameTheNearestWord() {
    const EncodedPoints given({Encoding::Hard}, 13, 37);
    QCOMPARE(given.codes.size(), given.points.size());
    for (std::size_t row = 0; row < given.points.size(); ++row) {
      Doubles expected(37);
      expected[byDistance(given.words, given.points[row])[0]] = 1;
      QCOMPARE(given.codes[row], expected);
    }
  }

  void softCodesAreGaussianWeights() {
    for (const float softness : {0.1F, 0.35F, 1.0F}) {
      const EncodedPoints given({.method = Encoding::Soft, .softness = softness}, 13, 37);
      const double variance = softness * softness * given.vocabulary.distortion;
      for (std::size_t row = 0; row < given.points.size(); ++row) {
        Doubles expected;
        for (const Doubles& word : given.words)
          expected.push_back(std::exp(-squaredDistance(word, given.points[row]) / (2 * variance)));
        QCOMPARE_LE(largestGap(given.codes[row], summingToOne(expected)), 0.01);
      }
    }
  }

  void softCodesOverManyWordsStillSumToOne() {
    const EncodedPoints given({.method = Encoding::Soft, .softness = 1}, 24, 2048);
    for (const Doubles& code : given.codes) QCOMPARE_LE(std::abs(sumOf(code) - 1), 0.02);
  }

  void llcCodesSolveTheLocalSystem() {
    for (const int neighbours : {1, 2, 5, 16}) {
      for (const int size : {3, 40}) {
        const EncodedPoints given({Encoding::Llc, neighbours}, 35, size);
        for (std::size_t row = 0; row < given.points.size(); ++row) {
          const Doubles& x = given.points[row];
          std::vector<int> near = byDistance(given.words, x);
          // Rounding may settle a near tie for the last place either way.
          if (neighbours < size && squaredDistance(given.words[near[neighbours]], x) -
                                           squaredDistance(given.words[near[neighbours - 1]], x) <
                                       2e-3)
            continue;
          near.resize(std::min(neighbours, size));
          QCOMPARE_LE(largestGap(given.codes[row], plainLlc(given.words, x, near)), 1e-3);
        }
      }
    }
  }

  void aDescriptorThatIsAWordHasThatWordAsItsLlcCode() {
    Random random(1);
    const Vocabulary vocabulary = vocabularyOf(uniformMatrix(200, 16, random), 9, Encoding::Llc);
    const DoubleRows codes = doubleRowsOf(
        Encoder(vocabulary, {Encoding::Llc}).encode({{}, vocabulary.words}).weights, 9);
    for (int word = 0; word < 9; ++word) QCOMPARE_LE(std::abs(codes[word][word] - 1), 0.01);
  }

  // An atom's correlation with the residual is lambda times the sign of its code, or less if
  // unused.
  void sparseCodesMeetTheLassosOptimalityConditions() {
    for (const float lambda : {0.03F, 0.15F, 0.5F}) {
      const EncodedPoints given({.method = Encoding::Sparse, .lambda = lambda}, 27, 70);
      for (const Doubles& atom : given.words) QCOMPARE_LE(std::abs(plainNorm(atom, 2) - 1), 1e-5);
      for (std::size_t row = 0; row < given.points.size(); ++row) {
        Doubles residual = given.points[row];
        const double norm = plainNorm(residual, 2);
        for (int at = 0; at < 27; ++at) {
          residual[at] /= norm;
          for (int atom = 0; atom < 70; ++atom)
            residual[at] -= given.codes[row][atom] * given.words[atom][at];
        }
        for (int atom = 0; atom < 70; ++atom) {
          const double correlation = inner(given.words[atom], residual);
          const double code = given.codes[row][atom];
          QCOMPARE_LE(code == 0 ? std::abs(correlation) - lambda
                                : std::abs(correlation - std::copysign(lambda, code)),
                      4e-3);
        }
      }
    }
  }

  void learningFindsTheAtomsThatMadeTheData() {
    Random random(2);
    const Matrix truth = uniformMatrix(6, 20, random);
    const Matrix sample = pointsAround(truth, 3000, 0.05, random);
    const Matrix start = pointsAround(truth, 6, 0.4, random);
    const DoubleRows atoms = doubleRowsOf(learnAtoms(sample, start, 0.15F, 10, Job()));
    for (int atom = 0; atom < 6; ++atom) {
      QCOMPARE_LE(cosine(doubleRowsOf(start)[atom], doubleRowsOf(truth)[atom]), 0.95);
      QCOMPARE_GE(cosine(atoms[atom], doubleRowsOf(truth)[atom]), 0.99);
    }
  }
};

POOLBENCH_SUITE(EncodingTest)

}  // namespace poolbench::testing

#include "encoding_test.moc"

#include "core/vocabulary/kmeans.h"
#include "core/vocabulary/word_selection.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

Doubles plainPosteriors(const Mixture& mixture, const Doubles& x) {
  Doubles densities;
  for (int word = 0; word < mixture.means.rows(); ++word) {
    double density = mixture.priors[word];
    for (int at = 0; at < std::ssize(x); ++at) {
      const double variance = mixture.variances(word, at);
      density *= std::exp(-std::pow(x[at] - mixture.means(word, at), 2) / (2 * variance)) /
                 std::sqrt(variance);
    }
    densities.push_back(density);
  }
  return summingToOne(densities);
}

/// Two classes of four images. Word 0 tells them apart, word 1 is everywhere, word 2 is in three
/// images of the first class and one of the second, and word 3 in half of each.
Presence workedTable() {
  Presence presence(2, 4);
  for (int image = 0; image < 8; ++image)
    presence.add({image / 4}, {image < 4, true, image < 3 || image == 7, image % 2 == 0});
  return presence;
}

}  // namespace

class VocabularyFittingTest : public QObject {
  Q_OBJECT

 private slots:
  void nearestWordsAreThoseOfAFullSearch() {
    Random random(1);
    for (const int count : {1, 3, 16, 33, 200}) {
      const Matrix words = uniformMatrix(count, 19, random, 5, 6);
      const Matrix points = uniformMatrix(55, 19, random, 5, 6);
      const DoubleRows plain = doubleRowsOf(words);
      for (const int wanted : {1, 5, 16}) {
        const Rows<int> nearest = Codebook(words, Range::of(points)).nearest(points, wanted);
        QCOMPARE(nearest.cols(), std::min(wanted, count));
        for (int row = 0; row < points.rows(); ++row) {
          const Doubles x = doublesOf(rowOf(points, row));
          const std::vector<int> order = byDistance(plain, x);
          QSet<int> seen;
          for (int rank = 0; rank < nearest.cols(); ++rank) {
            seen << nearest(row, rank);
            QCOMPARE_LE(std::abs(squaredDistance(plain.at(nearest(row, rank)), x) -
                                 squaredDistance(plain[order[rank]], x)),
                        2e-3);
          }
          QCOMPARE(seen.size(), nearest.cols());
        }
      }
    }
  }

  void oneStepOfKMeansMovesEachWordToItsMembersMean() {
    Random random(2);
    const Matrix centres = uniformMatrix(7, 9, random);
    const Matrix sample = pointsAround(centres, 2100, 0.05, random);
    DoubleRows means(7, Doubles(9));
    for (int row = 0; row < sample.rows(); ++row) {
      for (int at = 0; at < 9; ++at) means[row % 7][at] += sample(row, at) / 300.0;
    }
    const Range range = Range::of(sample);
    const Matrix words = refineWords(sample, range, sample.topRows(7), 1, Job());
    for (int word = 0; word < 7; ++word)
      QCOMPARE_LE(largestGap(doublesOf(rowOf(words, word)), means[word]), 1e-5);
    QCOMPARE_LE(std::abs(distortion(sample, words, range, Job()) / (9 * 0.05 * 0.05) - 1), 0.03);
  }

  void kMeansRevivesEmptyWords() {
    Random random(3);
    const Matrix sample = uniformMatrix(600, 4, random);
    const Range range = Range::of(sample);
    const Matrix words = refineWords(sample, range, Matrix::Zero(8, 4), 15, Job());
    const std::vector<int> nearest = nearestWords(sample, words, range, Job());
    for (int word = 0; word < 8; ++word) QCOMPARE_GE(std::ranges::count(nearest, word), 20);
  }

  void posteriorsFollowBayesRule() {
    Random random(4);
    for (const int components : {1, 5, 40}) {
      const Mixture mixture{uniformMatrix(components, 11, random),
                            uniformMatrix(components, 11, random, 0.1, 0.6),
                            uniformMatrix(1, components, random, 0.01, 0.1)};
      const Matrix points = pointsAround(mixture.means, 100, 0.5, random);
      const Range range = Range::of(points);
      const ByteRows rounded = ByteRows::of(points, range);
      const DoubleRows found = doubleRowsOf(Posteriors(mixture, range).of(rounded), components);
      for (int row = 0; row < 100; ++row) {
        Doubles x;
        for (int at = 0; at < 11; ++at)
          x.push_back(range.centre[at] + rounded.row(row)[at] * range.reach[at] / 127.0);
        QCOMPARE_LE(largestGap(x, doublesOf(rowOf(points, row))), range.reach.maxCoeff() / 253.0);
        QCOMPARE_LE(largestGap(found[row], plainPosteriors(mixture, x)), 0.01);
      }
    }
  }

  void emRecoversAMixtureFarFromTheOrigin() {
    Random random(5);
    Matrix sample(10'000, 3);
    for (int row = 0; row < sample.rows(); ++row) {
      const bool rare = row % 4 == 0;
      sample(row, 0) = 1000 + (rare ? 3 + 0.5 * gaussian(random) : gaussian(random));
      sample(row, 1) = (rare ? 2 : 0.5) * gaussian(random);
      sample(row, 2) = 5;
    }
    const Vocabulary fitted = vocabularyOf(sample, 2, Encoding::Fisher);
    const int rare = fitted.priors[0] < fitted.priors[1] ? 0 : 1;
    QCOMPARE_LE(std::abs(fitted.priors[rare] - 0.25), 0.01);
    QCOMPARE_LE(largestGap(doubleRowsOf(fitted.words)[rare], {1003, 0, 5}), 0.1);
    QCOMPARE_LE(largestGap(doubleRowsOf(fitted.words)[1 - rare], {1000, 0, 5}), 0.05);
    QCOMPARE_LE(largestGap(doubleRowsOf(fitted.variances)[rare], {0.25, 4, 0}), 0.25);
    QCOMPARE_LE(largestGap(doubleRowsOf(fitted.variances)[1 - rare], {1, 0.25, 0}), 0.06);
    // The floor is 1e-4 of the largest variance, which is 0.75 + 0.25 * 0.25 + 0.75 * 0.25 * 9.
    QCOMPARE_LE(std::abs(fitted.variances(rare, 2) / 2.5e-4 - 1), 0.05);
  }

  void emRestartsAComponentThatHasNoDescriptors() {
    Random random(6);
    const Matrix sample = uniformMatrix(1000, 3, random);
    Matrix means = sample.topRows(3);
    means(2, 0) = 50;
    const Mixture mixture = fitMixture(sample, Range::of(sample), means, 20, Job());
    QCOMPARE_LE(std::abs(mixture.means(2, 0)), 1);
    QCOMPARE_GE(mixture.priors[2], 0.005);
    QCOMPARE_LE(std::abs(sumOf(doubleRowsOf(mixture.priors)[0]) - 1), 1e-6);
  }

  void gainAndChiSquareMatchAWorkedTable() {
    const Presence presence = workedTable();
    Doubles gains;
    for (int word = 0; word < 4; ++word) gains.push_back(informationGain(presence, word));
    // 1 - H(1/4) bits, and 8 (3 * 3 - 1 * 1)^2 / 4^4.
    QCOMPARE_LE(largestGap(gains, {1, 0, 0.188721875540867, 0}), 1e-12);
    QCOMPARE_LE(largestGap(chiSquares(presence, 0), {8, 0, 2, 0}), 1e-12);
    QCOMPARE(bestWordsOfClass(presence, 1, 2), (std::vector{0, 2}));

    Presence unequal(3, 1);
    for (const int label : {0, 0, 0, 1, 1, 2}) unequal.add({label}, {label == 2});
    QCOMPARE_LE(std::abs(informationGain(unequal, 0) - 0.650022421648354), 1e-12);
    QCOMPARE_LE(largestGap({chiSquares(unequal, 0)[0], chiSquares(unequal, 1)[0],
                            chiSquares(unequal, 2)[0]},
                           {1.2, 0.6, 6}),
                1e-12);
  }

  void wordsPassByGainOrByChiSquare() {
    const Presence presence = workedTable();
    QCOMPARE(chooseWords(presence, 1, {.literal = true, .gain = 0.1, .classWords = 0}).kept,
             (std::vector{0, 2}));
    QCOMPARE(chooseWords(presence, 1, {.literal = true, .gain = 0.5, .classWords = 1}).kept,
             (std::vector{0}));
    const SelectionPass scheduled = chooseWords(presence, 3, {.gain = 1, .classWords = 2});
    QCOMPARE(scheduled.passed, (std::vector{0, 2}));
    QCOMPARE(scheduled.kept, (std::vector{0, 2, 1}));
  }

  void theScheduleShrinksGeometrically() {
    Random random(7);
    const Matrix sample = uniformMatrix(800, 4, random);
    Matrix words = drawWords(sample, 400, 1);
    const auto measure = [](const Matrix& current, const Job& /*job*/) {
      return Presence(2, current.rows());
    };
    std::vector<int> sizes;
    for (const SelectionPass& pass : relearnWords(words, sample, Range::of(sample), measure,
                                                  {.size = 200, .iterations = 1}, Job()))
      sizes.push_back(pass.kept.size());
    QCOMPARE(sizes, (std::vector{348, 303, 264, 230, 200}));
    QCOMPARE(words.rows(), 200);
  }
};

POOLBENCH_SUITE(VocabularyFittingTest)

}  // namespace poolbench::testing

#include "vocabulary_fitting_test.moc"

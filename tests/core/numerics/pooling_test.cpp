#include "core/pooling/pooling.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

using Operator = PoolingOptions::Operator;
constexpr int kPooledWords = 12;
constexpr int kPooledLength = 9;
constexpr int kPooledCount = 150;

/// One image's codes, each written out in full from the formulas.
struct PlainCodes {
  Encoder encoder;
  Codes codes;
  DoubleRows weights;
  DoubleRows rows;

  static Matrix points(int count, double scale) {
    Random random(count);
    return uniformMatrix(count, kPooledLength, random, -scale, scale);
  }

  explicit PlainCodes(Encoding method, double scale = 1)
      : encoder(vocabularyOf(points(1000, scale), kPooledWords, method), {method}),
        codes(encoder.encode({{}, points(kPooledCount, scale)})),
        weights(weightRowsOf(codes, kPooledWords)),
        rows(method == Encoding::None ? doubleRowsOf(points(kPooledCount, scale)) : weights) {
    for (int row = 0; codesResiduals(method) && row < kPooledCount; ++row)
      rows[row] = residualCode(row);
  }

  Doubles residualCode(int row) const {
    const Vocabulary& fitted = encoder.vocabulary();
    const bool fisher = encoder.method() == Encoding::Fisher;
    Doubles code;
    for (int word = 0; word < kPooledWords; ++word) {
      const double q = weights[row][word];
      Doubles second;
      for (int at = 0; at < kPooledLength; ++at) {
        const double x = fitted.range.centre[at] +
                         codes.descriptors.row(row)[at] * fitted.range.reach[at] / 127.0;
        const double z =
            (x - fitted.words(word, at)) / (fisher ? std::sqrt(fitted.variances(word, at)) : 1);
        code.push_back(fisher ? q * z / std::sqrt(fitted.priors[word]) : q * z);
        if (fisher) second.push_back(q * (z * z - 1) / std::sqrt(2 * fitted.priors[word]));
      }
      code.insert(code.end(), second.begin(), second.end());
    }
    return code;
  }

  /// Residuals are pooled word by word, over the descriptors that use the word.
  Doubles pool(const Members& members, const PoolingOptions& options) const {
    const int blocks = encoder.residuals() ? kPooledWords : 1;
    const int length = encoder.codeLength() / blocks;
    Doubles pooled;
    for (int block = 0; block < blocks; ++block) {
      DoubleRows inside;
      Doubles targets;
      double squares = 0;
      double mass = 0;
      for (int row = 0; row < kPooledCount; ++row) {
        const Doubles part(rows[row].begin() + block * length,
                           rows[row].begin() + (block + 1) * length);
        const double target = blocks > 1 ? weights[row][block] : 1;
        const bool member = std::ranges::any_of(members, [&](const DescriptorSpan& span) {
          return span.first <= row && row < span.end;
        });
        if (member || blocks > 1 || encoder.method() == Encoding::None) {
          squares += inner(part, part);
          mass += target;
        }
        if (!member || target == 0) continue;
        inside.push_back(part);
        targets.push_back(target);
      }
      const Doubles part = inside.empty() ? Doubles(length)
                           : options.op == Operator::GeneralizedMax
                               ? equalized(inside, targets, options.ridge * squares / mass)
                               : columnwise(inside, options, memberCount(members));
      pooled.insert(pooled.end(), part.begin(), part.end());
    }
    for (double& value : pooled)
      value = std::copysign(std::pow(std::abs(value), options.power), value);
    return pooled;
  }

  Doubles columnwise(const DoubleRows& inside, const PoolingOptions& options, int count) const {
    Doubles pooled;
    for (std::size_t at = 0; at < inside[0].size(); ++at) {
      Doubles column;
      for (const Doubles& row : inside) column.push_back(row[at]);
      if (options.op == Operator::Max && encoder.method() == Encoding::Llc) column.push_back(0);
      pooled.push_back(options.op == Operator::Sum            ? sumOf(column)
                       : options.op == Operator::Mean         ? sumOf(column) / count
                       : options.op == Operator::Lp           ? plainNorm(column, options.p)
                       : encoder.method() == Encoding::Sparse ? plainNorm(column, INFINITY)
                                                              : std::ranges::max(column));
    }
    return pooled;
  }

  static Doubles equalized(const DoubleRows& inside, const Doubles& targets, double ridge) {
    const std::size_t length = inside[0].size();
    DoubleRows system(length, Doubles(length));
    Doubles right(length);
    for (std::size_t i = 0; i < length; ++i) {
      system[i][i] = ridge;
      for (std::size_t row = 0; row < inside.size(); ++row) {
        right[i] += targets[row] * inside[row][i];
        for (std::size_t j = 0; j < length; ++j) system[i][j] += inside[row][i] * inside[row][j];
      }
    }
    return solveLinear(system, right);
  }
};

std::vector<Members> overlappingBins() {
  return {{{0, kPooledCount}}, {{3, 40}, {60, 101}}, {}, {{30, 70}}, {{149, 150}}, {{30, 70}}};
}

/// Relative to the bin's largest value.
double poolingError(const PlainCodes& given, const PoolingOptions& options) {
  const std::vector<Members> bins = overlappingBins();
  const DoubleRows pooled = doubleRowsOf(poolBins(given.encoder, given.codes, bins, options));
  double worst = 0;
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const Doubles expected = given.pool(bins[bin], options);
    worst = std::max(worst,
                     largestGap(pooled[bin], expected) / (plainNorm(expected, INFINITY) + 1e-30));
  }
  return worst;
}

void addEveryEncoding() {
  QTest::addColumn<int>("method");
  int method = 0;
  for (const char* name : {"hard", "soft", "sparse", "llc", "vlad", "ifv", "none"})
    QTest::newRow(name) << method++;
}

}  // namespace

class PoolingTest : public QObject {
  Q_OBJECT

 private slots:
  void operatorsFollowTheirFormulas_data() { addEveryEncoding(); }
  void operatorsFollowTheirFormulas() {
    QFETCH(int, method);
    const PlainCodes given(static_cast<Encoding>(method));
    QCOMPARE_LE(poolingError(given, {Operator::Max}), 1e-4);
    QCOMPARE_LE(poolingError(given, {Operator::Sum}), 1e-4);
    QCOMPARE_LE(poolingError(given, {Operator::Mean}), 1e-4);
    QCOMPARE_LE(poolingError(given, {.op = Operator::Mean, .power = 0.5F}), 1e-3);
    QCOMPARE_LE(poolingError(given, {Operator::Lp, 1}), 1e-4);
    QCOMPARE_LE(poolingError(given, {Operator::Lp, 2}), 1e-4);
    QCOMPARE_LE(poolingError(given, {.op = Operator::Lp, .p = 3.5F, .power = 0.7F}), 1e-3);
    QCOMPARE_LE(poolingError(given, {.op = Operator::GeneralizedMax, .ridge = 1}), 0.01);
    QCOMPARE_LE(poolingError(given, {.op = Operator::GeneralizedMax, .ridge = 1e6}), 0.01);
  }

  void theHighestPowerOfLpHoldsAtAnyScale_data() { addEveryEncoding(); }
  void theHighestPowerOfLpHoldsAtAnyScale() {
    QFETCH(int, method);
    for (const double scale : {1.0, 1000.0, 0.01})
      QCOMPARE_LE(
          poolingError(PlainCodes(static_cast<Encoding>(method), scale), {Operator::Lp, 16}), 0.03);
  }

  void aBinDoesNotDependOnTheOthers_data() { addEveryEncoding(); }
  void aBinDoesNotDependOnTheOthers() {
    QFETCH(int, method);
    const PlainCodes given(static_cast<Encoding>(method));
    const std::vector<Members> bins = overlappingBins();
    for (const Operator op :
         {Operator::Max, Operator::Sum, Operator::Mean, Operator::Lp, Operator::GeneralizedMax}) {
      const PoolingOptions options{.op = op, .p = 3, .power = 0.4F};
      const DoubleRows together = doubleRowsOf(poolBins(given.encoder, given.codes, bins, options));
      for (std::size_t bin = 0; bin < bins.size(); ++bin)
        QVERIFY(doubleRowsOf(poolBins(given.encoder, given.codes, {&bins[bin], 1}, options))[0] ==
                together[bin]);
    }
  }

  void vladAssignsToTheNearestWordAndCanNormalizeEach() {
    const PlainCodes given(Encoding::Vlad);
    const DoubleRows words = doubleRowsOf(given.encoder.vocabulary().words);
    const DoubleRows points = doubleRowsOf(PlainCodes::points(kPooledCount, 1));
    for (int row = 0; row < kPooledCount; ++row)
      QCOMPARE(given.weights[row][byDistance(words, points[row])[0]], 1.0);
    const Matrix pooled =
        poolBins(given.encoder, given.codes, overlappingBins(), {.perWord = true});
    for (int word = 0; word < kPooledWords; ++word)
      QCOMPARE_LE(std::abs(plainNorm(doublesOf(rowOf(pooled, 0).subspan(word * kPooledLength,
                                                                        kPooledLength)),
                                     2) -
                           1),
                  1e-5);
    QCOMPARE(plainNorm(doublesOf(rowOf(pooled, 2)), 1), 0.0);
  }

  void sumsOfManyExtremeDescriptorsDoNotWrap() {
    const Vocabulary one{.range = {RowVector::Zero(2), RowVector::Ones(2)},
                         .words = Matrix::Zero(1, 2),
                         .variances = Matrix::Constant(1, 2, 0.25F),
                         .priors = RowVector::Ones(1)};
    const Encoder encoder(one, {Encoding::Fisher});
    const std::vector<Members> whole{{{0, 20'000}}};
    const Matrix pooled = poolBins(encoder, encoder.encode({{}, Matrix::Constant(20'000, 2, -1)}),
                                   whole, {Operator::Mean});
    QCOMPARE_LE(largestGap(doubleRowsOf(pooled)[0], {-2, -2, 3 / std::sqrt(2), 3 / std::sqrt(2)}),
                1e-4);
  }
};

POOLBENCH_SUITE(PoolingTest)

}  // namespace poolbench::testing

#include "pooling_test.moc"

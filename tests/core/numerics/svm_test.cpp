#include <linear.h>

#include "core/learning/kernels.h"
#include "core/learning/svm.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

constexpr int kSvmClasses = 4;

/// Overlapping classes; row i has the class i modulo their number.
struct SvmProblem {
  Matrix train;
  Matrix test;
  Targets targets;

  SvmProblem(int length, double deviation) : targets(kSvmClasses) {
    Random random(length);
    const Matrix centres = uniformMatrix(kSvmClasses, length, random, 0, 1);
    train = pointsAround(centres, 160, deviation, random);
    test = pointsAround(centres, 1000, deviation, random);
    for (int label = 0; label < kSvmClasses; ++label) {
      for (int row = 0; row < train.rows(); ++row)
        targets[label].push_back(row % kSvmClasses == label ? Examples{1, 0} : Examples{0, 1});
    }
  }

  Classifier solve(bool dual, const Cost& cost, const Job& job = {}) const {
    if (!dual) return solvePrimal(VectorSource::of(train), targets, cost, job);
    Matrix kernel = Matrix::Zero(train.rows(), train.rows());
    addKernel(kernel, KernelType::Linear, train, train);
    Classifier classifier = solveDual(kernel, targets, cost, job);
    classifier.weights = Matrix::Zero(kSvmClasses, train.cols());
    addProduct(classifier.weights, classifier.coefficients, train, Transposed::Neither);
    return classifier;
  }

  double meanSquaredNorm() const {
    const Doubles all = doublesOf({train.data(), static_cast<std::size_t>(train.size())});
    return inner(all, all) / train.rows();
  }
};

Doubles classScores(const Classifier& classifier, const Doubles& x) {
  Doubles scores;
  for (const Doubles& weights : doubleRowsOf(classifier.weights))
    scores.push_back(inner(weights, x) + classifier.biases[std::ssize(scores)]);
  return scores;
}

int correctRows(const Classifier& classifier, const Matrix& rows) {
  int count = 0;
  for (int row = 0; row < rows.rows(); ++row) {
    const Doubles scores = classScores(classifier, doublesOf(rowOf(rows, row)));
    count += std::ranges::max_element(scores) - scores.begin() == row % kSvmClasses ? 1 : 0;
  }
  return count;
}

/// The hinge loss in the dual, with the square root of the mean squared norm as the bias feature.
Classifier classifierOfLiblinear(const SvmProblem& given, double cost) {
  const int length = given.train.cols();
  const double bias = std::sqrt(given.meanSquaredNorm());
  std::vector<std::vector<feature_node>> rows(given.train.rows());
  std::vector<feature_node*> starts;
  Doubles labels;
  for (int row = 0; row < given.train.rows(); ++row) {
    for (int at = 0; at < length; ++at) rows[row].push_back({at + 1, given.train(row, at)});
    rows[row].insert(rows[row].end(), {{length + 1, bias}, {-1, 0}});
    starts.push_back(rows[row].data());
    labels.push_back(row % kSvmClasses);
  }
  const problem data{static_cast<int>(rows.size()), length + 1, labels.data(), starts.data(), bias};
  parameter options{};
  options.solver_type = L2R_L1LOSS_SVC_DUAL;
  options.eps = 1e-4;
  options.C = cost;
  set_print_string_function([](const char* /*text*/) {});
  model* trained = train(&data, &options);
  Classifier classifier{{}, Matrix(kSvmClasses, length), RowVector(kSvmClasses)};
  for (int label = 0; label < kSvmClasses; ++label) {
    for (int at = 0; at < length; ++at)
      classifier.weights(label, at) = get_decfun_coef(trained, at + 1, label);
    classifier.biases[label] = get_decfun_bias(trained, label);
  }
  free_and_destroy_model(&trained);
  return classifier;
}

}  // namespace

class SvmTest : public QObject {
  Q_OBJECT

 private slots:
  void predictsAsLiblinear_data() {
    QTest::addColumn<bool>("dual");
    QTest::addColumn<int>("length");
    QTest::addColumn<double>("cost");
    for (const bool dual : {true, false}) {
      const char* solver = dual ? "dual" : "primal";
      QTest::addRow("%s, the default cost", solver) << dual << 300 << 10.0;
      QTest::addRow("%s, a hard margin", solver) << dual << 300 << 1e5;
      QTest::addRow("%s, a small cost", solver) << dual << 300 << 0.1;
      QTest::addRow("%s, not separable", solver) << dual << 21 << 10.0;
    }
  }

  void predictsAsLiblinear() {
    QFETCH(bool, dual);
    QFETCH(int, length);
    QFETCH(double, cost);
    const SvmProblem given(length, std::sqrt(length) / 10);
    const Classifier ours = given.solve(dual, {cost});
    QVERIFY(ours.converged);
    QCOMPARE_LE(std::abs(ours.cost * given.meanSquaredNorm() / cost - 1), 1e-5);
    const Classifier theirs = classifierOfLiblinear(given, ours.cost);
    int agreed = 0;
    double gap = 0;
    for (const Doubles& x : doubleRowsOf(given.test)) {
      const Doubles own = classScores(ours, x);
      const Doubles other = classScores(theirs, x);
      agreed += std::ranges::max_element(own) - own.begin() ==
                        std::ranges::max_element(other) - other.begin()
                    ? 1
                    : 0;
      gap = std::max(gap, largestGap(own, other));
    }
    qInfo("%d of 1000 agree; scores differ by at most %.4f", agreed, gap);
    QCOMPARE_GE(agreed, 990);
    if (dual) QCOMPARE_LE(gap, 0.03);
  }

  // No coefficient is free here, so only catching up can bring the primal weights to their place.
  void primalWeightsAreThePlainSumWhenEveryCoefficientIsAtItsBound() {
    SvmProblem given(40, 0.6);
    given.targets.resize(1);
    for (int row = 0; row < given.train.rows(); ++row)
      given.targets[0][row] = row % 5 < 2 ? Examples{1, 0} : Examples{0, 1};
    constexpr double kCost = 0.005;
    const Classifier primal = given.solve(false, {kCost});
    QVERIFY(primal.converged);
    const Doubles x = doublesOf(rowOf(given.test, 0));
    double expected = 0;
    for (int row = 0; row < given.train.rows(); ++row) {
      expected += (row % 5 < 2 ? kCost : -kCost) *
                  (1 + inner(doublesOf(rowOf(given.train, row)), x) / given.meanSquaredNorm());
    }
    QCOMPARE_LE(std::abs(classScores(primal, x)[0] / expected - 1), 1e-3);
  }

  void oppositeLabelsConvergeAtAHardMargin() {
    SvmProblem given(300, 1);
    given.targets[0][0] = given.targets[1][0] = {1, 1};
    given.targets[2][0] = given.targets[3][0] = {0, 2};
    for (const bool dual : {true, false}) {
      const Classifier classifier = given.solve(dual, {1e5});
      QVERIFY(classifier.converged);
      const double slack = dual ? 2e-3 : 0.15;
      const DoubleRows rows = doubleRowsOf(given.train);
      // The two losses sum to a constant between the margins, and grow beyond them.
      QCOMPARE_LE(std::abs(classScores(classifier, rows[0])[0]), 1 + slack);
      for (int row = 1; row < std::ssize(rows); ++row)
        QCOMPARE_GE(classScores(classifier, rows[row])[0] * (row % kSvmClasses == 0 ? 1 : -1),
                    1 - slack);
    }
  }

  void scalingTheVectorsEqualsScalingTheCostByTheSquare() {
    const SvmProblem given(40, 0.6);
    SvmProblem scaled = given;
    scaled.train *= 8;
    scaled.test *= 8;
    const Doubles plain =
        classScores(given.solve(true, {0.64, false}), doublesOf(rowOf(given.test, 0)));
    const Doubles x = doublesOf(rowOf(scaled.test, 0));
    QCOMPARE_LE(largestGap(classScores(scaled.solve(true, {0.01, false}), x), plain), 1e-4);
    QCOMPARE_GE(largestGap(classScores(scaled.solve(true, {0.0001, false}), x), plain), 1e-2);
  }

  void anUnconvergedPrimalSolverStillSeparatesTheClasses() {
    const SvmProblem given(3, 0.25);
    const Classifier stopped = given.solve(false, {1e9});
    QVERIFY(!stopped.converged);
    QCOMPARE_GE(correctRows(stopped, given.test),
                correctRows(given.solve(true, {10}), given.test) - 30);
  }

  void reportsThatItDidNotConverge() {
    const SvmProblem given(2, 1);
    for (const bool dual : {true, false}) QVERIFY(!given.solve(dual, {1e9}).converged);
  }
};

POOLBENCH_SUITE(SvmTest)

}  // namespace poolbench::testing

#include "svm_test.moc"

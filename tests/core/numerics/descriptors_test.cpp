#include "core/descriptors/descriptors.h"
#include "core/compute/vector_ops.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

Picture noisePicture(int width, int height, int planes, Random& random) {
  Picture picture{width, height, std::vector(planes, std::vector<float>(width * height))};
  for (std::vector<float>& plane : picture.planes)
    std::ranges::generate(plane, [&] { return random.uniform(); });
  return picture;
}

Doubles plainLcs(const Picture& picture, QPoint firstCell, int cell) {
  Doubles descriptor;
  for (int index = 0; index < 16; ++index) {
    const QPoint corner =
        firstCell + QPoint(index % 4 * cell - cell / 2, index / 4 * cell - cell / 2);
    for (const std::vector<float>& plane : picture.planes) {
      Doubles box;
      for (int at = 0; at < cell * cell; ++at) {
        box.push_back(
            plane[std::clamp(corner.y() + at / cell, 0, picture.height - 1) * picture.width +
                  std::clamp(corner.x() + at % cell, 0, picture.width - 1)]);
      }
      const double mean = sumOf(box) / box.size();
      descriptor.insert(
          descriptor.end(),
          {mean, std::sqrt(std::max(inner(box, box) / box.size() - mean * mean, 0.0))});
    }
  }
  return descriptor;
}

DoubleRows scoresOf(const Scorer& scorer, const Matrix& rows) {
  DoubleRows all;
  scorer.scan(rows, [&](int first, const MatrixView& scores) {
    all.resize(first);
    std::ranges::copy(doubleRowsOf(scores), std::back_inserter(all));
  });
  return all;
}

}  // namespace

class DescriptorsTest : public QObject {
  Q_OBJECT

 private slots:
  void lcsIsTheMeanAndDeviationOfEachCell() {
    Random random(1);
    for (int trial = 0; trial < 12; ++trial) {
      const int cell = 1 + trial % 5;
      const int stride = 3 + random.below(7);
      const int width = 20 + random.below(20);
      const Picture picture = noisePicture(width, 17 + trial, trial % 2 == 0 ? 3 : 1, random);
      const Descriptors found =
          describe(picture, trial % 2 == 0 ? Channel::Lcs : Channel::GreyLcs, {{4 * cell}, stride});
      const int columns = (picture.width - 1 - 3 * cell) / stride + 1;
      QCOMPARE(found.values.rows(), columns * ((picture.height - 1 - 3 * cell) / stride + 1));
      for (int patch = 0; patch < found.values.rows(); ++patch) {
        const Doubles expected =
            plainLcs(picture, QPoint(patch % columns, patch / columns) * stride, cell);
        QCOMPARE_LE(largestGap(doublesOf(rowOf(found.values, patch)), expected), 3e-4);
      }
    }
  }

  void rootSiftIsTheRootOfTheL1NormalizedDescriptor() {
    Random random(2);
    const Picture picture = noisePicture(45, 33, 1, random);
    const DoubleRows plain =
        doubleRowsOf(describe(picture, Channel::Sift, {{12, 16}, 5, {false}}).values);
    const DoubleRows root =
        doubleRowsOf(describe(picture, Channel::Sift, {{12, 16}, 5, {true}}).values);
    QCOMPARE(std::ssize(root), 8 * 5 + 7 * 5);
    for (std::size_t row = 0; row < root.size(); ++row) {
      Doubles expected = summingToOne(plain[row]);
      for (double& value : expected) value = std::sqrt(value);
      QCOMPARE_LE(largestGap(root[row], expected), 1e-5);
    }
  }

  void faintPatchesFadeTowardsZero() {
    const auto normOnRamp = [](float slope, const SiftOptions& options) {
      Picture ramp{13, 13, {{}}};
      for (int at = 0; at < 13 * 13; ++at) ramp.planes[0].push_back(0.3F + slope * (at % 13));
      return plainNorm(doubleRowsOf(describe(ramp, Channel::Sift, {{16}, 8, options}).values).at(0),
                       2);
    };
    QCOMPARE(normOnRamp(0, {true, 0}), 0.0);
    QCOMPARE_LE(std::abs(normOnRamp(0.0005F, {true, 0}) - 1), 1e-5);
    // A length of n / (n + threshold) has the odds n / threshold, which grow as the slope does.
    const double faint = normOnRamp(0.001F, {false, 0.004F});
    const double strong = normOnRamp(0.01F, {false, 0.004F});
    QCOMPARE_LE(std::abs(strong / (1 - strong) / (faint / (1 - faint)) - 10), 0.01);
    QVERIFY(faint < 0.5 && strong > 0.5);
    QCOMPARE_LE(std::abs(normOnRamp(0.001F, {true, 0.004F}) - std::sqrt(faint)), 1e-5);
  }

  void positionsAreMeasuredFromTheMiddle() {
    const DoubleRows positions = doubleRowsOf(patchPositions({PatchGrid::dense({40, 25}, 16, 8)}));
    QCOMPARE(std::ssize(positions), 4 * 2);
    QCOMPARE_LE(largestGap(positions[0], {6.5 / 40 - 0.5, 6.5 / 25 - 0.5}), 1e-6);
    QCOMPARE_LE(largestGap(positions[7], {30.5 / 40 - 0.5, 14.5 / 25 - 0.5}), 1e-6);
  }

  void pcaFindsTheAxesInOrderAndProjectsOnThem() {
    const DoubleRows axes{
        {0.6, 0, 0.8, 0, 0}, {0, 0.28, 0, 0.96, 0}, {0.8, 0, -0.6, 0, 0}, {0, 0, 0, 0, 1}};
    Random random(3);
    Matrix sample = Matrix::Constant(20'000, 5, 7);
    for (int row = 0; row < sample.rows(); ++row) {
      float* values = rowOf(sample, row).data();
      for (int axis = 0; axis < 4; ++axis) {
        const double along = gaussian(random) / (1 << axis);
        for (int at = 0; at < 5; ++at) values[at] += along * axes[axis][at];
      }
    }
    const Pca pca = fitPca(sample, 3, Job());
    const DoubleRows basis = doubleRowsOf(pca.basis);
    const Doubles mean = doubleRowsOf(pca.mean)[0];
    QCOMPARE_LE(largestGap(mean, Doubles(5, 7)), 0.03);
    Matrix projected(100, 3);
    Projector(pca).project(sample.topRows(100), projected);
    for (int axis = 0; axis < 3; ++axis) {
      QCOMPARE_GE(std::abs(inner(basis[axis], axes[axis])), 0.9995);
      for (int row = 0; row < 100; ++row) {
        const double expected =
            inner(basis[axis], doublesOf(rowOf(sample, row))) - inner(basis[axis], mean);
        QCOMPARE_LE(std::abs(projected(row, axis) - expected), 2e-3);
      }
    }
    QCOMPARE(fitPca(sample, 64, Job()).basis.rows(), 5);
  }

  void scorerGivesLinearFunctionsAtAnySizeAndScale() {
    Random random(4);
    for (const double scale : {1e-9, 1.0, 1e9}) {
      for (const int length : {1, 7, 64, 131}) {
        const int outputs = 1 + random.below(70);
        const Matrix rows = uniformMatrix(53, length, random, 2 * scale, 4 * scale);
        const Matrix weights = uniformMatrix(outputs, length, random);
        const Range range = Range::of(rows);
        const DoubleRows scores = scoresOf(Scorer(weights, InputGrid::covering(range)), rows);
        const Doubles centre = doubleRowsOf(range.centre)[0];
        const DoubleRows functions = doubleRowsOf(weights);
        QCOMPARE(std::ssize(scores), 53);
        for (int row = 0; row < 53; ++row) {
          const Doubles x = doublesOf(rowOf(rows, row));
          for (int output = 0; output < outputs; ++output) {
            const double expected = inner(functions[output], x) - inner(functions[output], centre);
            QCOMPARE_LE(std::abs(scores[row][output] - expected), 5e-4 * scale * std::sqrt(length));
          }
          for (std::size_t pad = outputs; pad < scores[row].size(); ++pad)
            QCOMPARE_LE(scores[row][pad], -1e38);
        }
      }
    }
  }

  void scorerClampsExtremeInputsAndNeverWraps() {
    for (const int length : {2, 128, 4096}) {
      const Scorer scorer(Matrix::Ones(1, length),
                          InputGrid::covering({RowVector::Zero(length), RowVector::Ones(length)}));
      for (const float extreme : {2.0F, -2.0F, 1e30F, -INFINITY}) {
        const double score = scoresOf(scorer, Matrix::Constant(1, length, extreme))[0][0];
        QCOMPARE_LE(std::abs(score / std::copysign(2.0 * length, extreme) - 1), 0.01);
      }
    }
  }

  void normsAndPowersMatchTheirFormulasAtEveryLength() {
    Random random(5);
    for (int length = 1; length < 80; ++length) {
      Matrix values = uniformMatrix(1, length, random, -3, 3);
      Doubles expected = doubleRowsOf(values)[0];
      for (const double p : {1.0, 2.0, 3.5, 100.0, HUGE_VAL})
        QCOMPARE_LE(std::abs(pNorm(rowOf(values, 0), p) / plainNorm(expected, p) - 1), 1e-5);
      const float power = length % 2 == 0 ? 0.5F : 0.3F;
      values(0, length / 2) = expected[length / 2] = 0;
      signedPower(rowOf(values, 0), power);
      for (double& value : expected) value = std::copysign(std::pow(std::abs(value), power), value);
      QCOMPARE_LE(largestGap(doubleRowsOf(values)[0], expected), 1e-5);
    }
  }
};

POOLBENCH_SUITE(DescriptorsTest)

}  // namespace poolbench::testing

#include "descriptors_test.moc"

#include <QDir>

#include "core/descriptors/descriptors.h"
#include "core/pooling/pooling.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

extern "C" {
#include <vl/dsift.h>
#include <vl/fisher.h>
#include <vl/imopv.h>
}

namespace poolbench::testing {
namespace {

DoubleRows siftOfVlfeat(const Picture& picture, int window, int stride) {
  const std::vector<float> grey = picture.grey();
  std::vector<float> smoothed(grey.size());
  const int cell = window / 4;
  vl_imsmooth_f(smoothed.data(), picture.width, grey.data(), picture.width, picture.height,
                picture.width, cell / 6.0, cell / 6.0);
  VlDsiftFilter* filter = vl_dsift_new_basic(picture.width, picture.height, stride, cell);
  vl_dsift_set_flat_window(filter, 1);
  vl_dsift_set_window_size(filter, 1.5);
  vl_dsift_process(filter, smoothed.data());
  DoubleRows rows(vl_dsift_get_keypoint_num(filter));
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = doublesOf({vl_dsift_get_descriptors(filter) + row * kSiftLength, kSiftLength});
  vl_dsift_delete(filter);
  return rows;
}

/// Component by component; VLFeat has all the first orders before all the second.
Doubles fisherOfVlfeat(const Vocabulary& mixture, const Matrix& descriptors) {
  const Eigen::Index length = descriptors.cols();
  const Eigen::Index half = mixture.words.size();
  std::vector<float> code(2 * half);
  vl_fisher_encode(code.data(), VL_TYPE_FLOAT, mixture.words.data(), length, mixture.words.rows(),
                   mixture.variances.data(), mixture.priors.data(), descriptors.data(),
                   descriptors.rows(), VL_FISHER_FLAG_IMPROVED);
  Doubles ordered;
  for (const float* first = code.data(); first < code.data() + half; first += length) {
    ordered.insert(ordered.end(), first, first + length);
    ordered.insert(ordered.end(), first + half, first + half + length);
  }
  return ordered;
}

/// The first photograph of each class of Scene-15.
std::vector<Picture> photographs(int side) {
  std::vector<Picture> pictures;
  for (const QFileInfo& folder :
       QDir(realDataPath("scene15")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
    const QFileInfoList files = QDir(folder.filePath()).entryInfoList(QDir::Files);
    pictures.push_back(readPicture(files.first().filePath(), {.side = side}));
  }
  return pictures;
}

}  // namespace

class VlfeatTest : public QObject {
  Q_OBJECT

 private slots:
  void denseSiftAgrees_data() {
    QTest::addColumn<int>("window");
    QTest::addColumn<int>("stride");
    for (const QPoint grid :
         {QPoint(4, 5), {8, 3}, {12, 6}, {16, 8}, {16, 1}, {20, 7}, {32, 6}, {16, 40}, {64, 9}})
      QTest::addRow("window %d, stride %d", grid.x(), grid.y()) << grid.x() << grid.y();
  }

  void denseSiftAgrees() {
    QFETCH(int, window);
    QFETCH(int, stride);
    static const std::vector<Picture> pictures = scenePictures(2, 101);
    const Picture& picture = pictures[(window + stride) % pictures.size()];
    const DoubleRows expected = siftOfVlfeat(picture, window, stride);
    const DoubleRows actual =
        doubleRowsOf(describe(picture, Channel::Sift, {{window}, stride, {.root = false}}).values);
    QCOMPARE(actual.size(), expected.size());
    Doubles cosines;
    for (std::size_t row = 0; row < actual.size(); ++row) {
      cosines.push_back(cosine(actual[row], expected[row]));
      QCOMPARE_LE(std::abs(plainNorm(actual[row], 2) - 1), 1e-4);
    }
    qInfo("mean cosine %.6f", sumOf(cosines) / cosines.size());
    QCOMPARE_GE(sumOf(cosines) / cosines.size(), 0.99);
    // A fault at the borders would hide in the mean.
    QCOMPARE_GE(std::ranges::min(cosines), 0.98);
  }

  void fisherVectorsAgree_data() {
    QTest::addColumn<bool>("real");
    QTest::addColumn<int>("components");
    QTest::addColumn<int>("side");
    QTest::newRow("synthetic scenes") << false << 32 << 256;
    QTest::newRow("photographs, small mixture") << true << 64 << 380;
    QTest::newRow("photographs, the paper's mixture") << true << 256 << 600;
  }

  void fisherVectorsAgree() {
    QFETCH(bool, real);
    QFETCH(int, components);
    QFETCH(int, side);
    if (real) {
      SKIP_WITHOUT_REAL_DATA("scene15");
    }
    std::vector<Descriptors> images;
    for (const Picture& picture : real ? photographs(side) : scenePictures(2, side))
      images.push_back(describe(picture, Channel::Sift, {{16}, 8}));
    constexpr std::size_t kHeldOut = 3;
    std::vector<float> values;
    for (const Descriptors& image : std::span(images).subspan(kHeldOut))
      values.insert(values.end(), image.values.data(), image.values.data() + image.values.size());
    const Eigen::Map<const Matrix> sample(values.data(), values.size() / kSiftLength, kSiftLength);
    const Projector projector(fitPca(sample, 64, Job()));
    const auto reduce = [&](const MatrixView& descriptors) {
      Matrix reduced(descriptors.rows(), 64);
      projector.project(descriptors, reduced);
      return reduced;
    };
    const Encoder encoder(vocabularyOf(reduce(sample), components, Encoding::Fisher), {});

    Doubles cosines;
    for (const Descriptors& image : std::span(images).first(kHeldOut)) {
      const Matrix reduced = reduce(image.values);
      const std::vector<Members> whole{{{0, static_cast<int>(reduced.rows())}}};
      const Matrix pooled =
          poolBins(encoder, encoder.encode({image.grids, reduced}), whole, {.power = 0.5F});
      cosines.push_back(
          cosine(doublesOf(rowOf(pooled, 0)), fisherOfVlfeat(encoder.vocabulary(), reduced)));
      qInfo("cosine %.6f", cosines.back());
    }
    for (const double found : cosines) QCOMPARE_GE(found, 0.999);
  }
};

POOLBENCH_SUITE(VlfeatTest)

}  // namespace poolbench::testing

#include "vlfeat_test.moc"

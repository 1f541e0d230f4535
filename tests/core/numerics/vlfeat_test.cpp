#include <QDir>

#include "core/descriptors/descriptors.h"
#include "core/experiment/models/model_data.h"
#include "core/pooling/pooling.h"
#include "core/settings/presets.h"
#include "tests/core/experiment/scene_rig.h"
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
void addPhotographs(SceneRig& rig) {
  for (const QFileInfo& folder :
       QDir(realDataPath("scene15")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
    const QFileInfo file = QDir(folder.filePath()).entryInfoList(QDir::Files).constFirst();
    rig.add(file.filePath(), folder.fileName() + '/' + file.fileName());
  }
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
    SceneRig rig;
    if (real) {
      addPhotographs(rig);
    } else {
      writeSyntheticDataset(rig.path(), {.imagesPerClass = 2, .side = side});
    }
    rig.open();
    Settings settings = preset("ifv").settings;
    settings.set("descriptors.channels", "sift")
        .set("image.side", QString::number(side))
        .set("vocabulary.size", QString::number(components));
    const Vocabulary mixture =
        trainModel(rig.dataset, settings, rig.scratch.cache, Job()).data().vocabularies.at(0);
    const Encoder encoder(mixture, {Encoding::Fisher});

    // Mirrored, so that the mixture has not seen them.
    Doubles cosines;
    for (const Sample& sample : rig.dataset->samples) {
      if (sample.labels[0] >= 6) continue;
      Picture picture = readPicture(rig.path(sample.path), {.side = side});
      for (std::vector<float>& plane : picture.planes) {
        for (auto row = plane.begin(); row != plane.end(); row += picture.width)
          std::reverse(row, row + picture.width);
      }
      const Descriptors image = describe(picture, Channel::Sift, {{16}, 8});
      Matrix storage;
      const Matrix reduced = Reducer(mixture.reduction).apply(image, storage);
      const std::vector<Members> whole{{{0, static_cast<int>(reduced.rows())}}};
      const Matrix pooled = poolBins(encoder, encoder.encode(image), whole, {.power = 0.5F});
      cosines.push_back(cosine(doublesOf(rowOf(pooled, 0)), fisherOfVlfeat(mixture, reduced)));
    }
    qInfo("mean cosine %.5f, least %.5f", sumOf(cosines) / cosines.size(),
          std::ranges::min(cosines));
    QCOMPARE_GE(std::ranges::min(cosines), 0.999);
  }
};

POOLBENCH_SUITE(VlfeatTest)

}  // namespace poolbench::testing

#include "vlfeat_test.moc"

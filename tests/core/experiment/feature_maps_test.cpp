#include <QDir>
#include <QProcess>

#include "core/descriptors/feature_map.h"
#include "core/experiment/features/map_files.h"
#include "tests/core/experiment/scene_rig.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

bool runNumpy(const QString& script, const QString& argument) {
  return QProcess::execute("/usr/bin/python3",
                           {"-c", "import sys, glob, numpy as np\n" + script, argument}) == 0;
}

QByteArray npyOf(const std::vector<std::int64_t>& shape, float value) {
  const std::vector values(
      std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies()), value);
  return npyHeader(shape).append(reinterpret_cast<const char*>(values.data()),
                                 values.size() * sizeof(float));
}

const char* const kPlainMaps = "descriptors.channels=maps encoding.method=none ";
constexpr SyntheticOptions kMappedScenes{.classes = 3, .imagesPerClass = 6, .side = 48};

}  // namespace

class FeatureMapsTest : public QObject {
  Q_OBJECT

 private slots:
  void everyFormThatNumpyWritesIsRead() {
    const QTemporaryDir folder;
    QVERIFY(runNumpy(R"(
values = (np.arange(30).reshape(2, 3, 5) - 7) / 4
for axes, array in dict(hwc=values, chw=values.transpose(2, 0, 1), hwc1=values[None]).items():
    for number, kind in enumerate(['<f2', '<f4', '<f8', '>f2', '>f4', '>f8']):
        for order in 'CF':
            with open(f'{sys.argv[1]}/{axes}-{number}{order}.npy', 'wb') as file:
                np.lib.format.write_array(file, array.astype(kind, order), (1 + number % 3, 0))
)",
                     folder.path()));
    Doubles expected;
    for (int at = 0; at < 30; ++at) expected.push_back((at - 7) / 4.0);
    const QStringList names = QDir(folder.path()).entryList(QDir::Files);
    QCOMPARE(names.size(), 36);
    for (const QString& name : names) {
      const Descriptors map = mapDescriptors(
          parseNpy(contentsOf(folder.filePath(name)), name),
          name.startsWith("chw") ? MapAxes::ChannelsFirst : MapAxes::ChannelsLast, name);
      QCOMPARE(map.grids[0].picture, QSize(3, 2));
      QCOMPARE(map.values.cols(), 5);
      QCOMPARE(doublesOf({map.values.data(), 30}), expected);
    }
  }

  void theOrderOfAxesIsFoundAndChangesNoScore() {
    const SceneRig rig(kMappedScenes);
    const Experiment last = rig.prepare(kPlainMaps);
    QCOMPARE(last.settings.text("descriptors.axes"), "hwc");
    const Doubles scores = allScores(rig.run(last));
    QVERIFY(
        runNumpy("for path in glob.glob(sys.argv[1]): np.save(path, np.load(path).transpose(2, 0, "
                 "1).astype('f8'))",
                 rig.mapPath("*/*")));
    const Experiment first = rig.prepare(kPlainMaps);
    QCOMPARE(first.settings.text("descriptors.axes"), "chw");
    QVERIFY(allScores(rig.run(first)) == scores);
  }

  void anEditedMapIsNoticedAndABadOneNamed() {
    const SceneRig rig(kMappedScenes);
    const QString method = kPlainMaps + QString("descriptors.axes=hwc");
    const Experiment before = rig.prepare(method);
    const Doubles scores = allScores(rig.run(before));
    const QString path = rig.mapPath(rig.dataset->samples[before.splits[0].test.back()].path);
    overwrite(path, npyOf({3, 4, 32}, 1));
    QVERIFY(rig.prepare(method).identity != before.identity);
    QVERIFY(allScores(rig.run(rig.prepare(method))) != scores);

    const auto error = [&] { return inputErrorOf([&] { rig.run(rig.prepare(method)); }); };
    for (const QByteArray& bytes :
         {npyOf({12, 32}, 1), npyOf({2, 3, 4, 32}, 1), npyOf({3, 4, 31}, 1), npyOf({3, 4, 32}, NAN),
          npyOf({3, 4, 32}, -INFINITY), npyOf({0, 4, 32}, 1), npyOf({3, 4, 32}, 1).chopped(1),
          npyOf({3, 4, 32}, 1).replace("<f4", "<i4"), QByteArray()}) {
      overwrite(path, bytes);
      QVERIFY2(error().contains(path), qPrintable(error()));
    }
    QVERIFY(QFile::remove(path));
    QVERIFY2(error().contains(path.chopped(8)), qPrintable(error()));
  }

  void aMapRewrittenWithinOneTickOfTheClockIsReadAgain() {
    const SceneRig rig(kMappedScenes);
    const MapFiles maps(rig.settings(kPlainMaps), *rig.dataset);
    const Sample& sample = rig.dataset->samples[0];
    for (int value = 0; value < 50; ++value) {
      const QByteArray bytes = npyOf({3, 4, 32}, static_cast<float>(value));
      overwrite(maps.pathOf(sample), bytes);
      QVERIFY(maps.digestOf(sample) == Digest::of(bytes));
    }
  }

  void theUnitOfTheMapsChangesNoPrediction() {
    const SceneRig rig(kMappedScenes);
    std::map<QString, Doubles> scores;
    // Powers of two, which round nothing: from 1 to a millionth, and then to a million.
    for (const char* factor : {"1", "2.0**-20", "2.0**40"}) {
      QVERIFY(runNumpy(
          QString(
              "for path in glob.glob(sys.argv[1]): np.save(path, np.load(path) * np.float32(%1))")
              .arg(factor),
          rig.mapPath("*/*")));
      for (const QString method :
           {"none", "none pooling.operator=gmp", "none pooling.operator=lp pooling.p=8"}) {
        const Doubles found =
            allScores(rig.run(rig.prepare(kPlainMaps + ("encoding.method=" + method))));
        QVERIFY2(largestGap(found, scores.try_emplace(method, found).first->second) < 0.02,
                 qPrintable(method + " times " + factor));
      }
    }
  }

  void alteredFilesAreRefusedOrReadWhole() {
    const QByteArray bytes = npyOf({2, 3, 4}, 1);
    const QByteArray alphabet("0123456789(), '<>f\0\xff", 20);
    Random random(1);
    int accepted = 0;
    for (int trial = 0; trial < 4000; ++trial) {
      QByteArray altered = trial % 8 == 0 ? bytes.left(72 + random.below(bytes.size())) : bytes;
      for (int edit = 0; edit <= trial % 3; ++edit) {
        const char letter = alphabet[random.below(alphabet.size())];
        altered[random.below(72)] = letter;
      }
      NpyArray array;
      const QString error = inputErrorOf([&] { array = parseNpy(altered, "map.npy"); });
      QVERIFY(error.isEmpty() || error.contains("map.npy"));
      if (!error.isEmpty()) continue;
      ++accepted;
      QCOMPARE(std::ssize(array.values), std::accumulate(array.shape.begin(), array.shape.end(),
                                                         std::int64_t{1}, std::multiplies()));
    }
    QCOMPARE_GE(accepted, 100);
  }
};

POOLBENCH_SUITE(FeatureMapsTest)

}  // namespace poolbench::testing

#include "feature_maps_test.moc"

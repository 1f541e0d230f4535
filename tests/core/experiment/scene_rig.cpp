#include "tests/core/experiment/scene_rig.h"

#include <QDir>
#include <QTest>

#include "core/cache/archive.h"
#include "core/compute/errors.h"
#include "core/descriptors/npy.h"
#include "core/experiment/models/model_data.h"

namespace poolbench::testing {

Settings smallSettings(const QString& assignments) {
  Settings settings;
  const QString all =
      "image.side=64 descriptors.window=12 descriptors.stride=5 vocabulary.size=12 "
      "vocabulary.samples=1500 vocabulary.iterations=4 vocabulary.em_iterations=4 "
      "vocabulary.passes=2 vocabulary.class_words=2 pooling.layout=1x1+2x2 protocol.splits=2 " +
      assignments;
  for (const QString& assignment : all.split(' ', Qt::SkipEmptyParts))
    settings.set(assignment.section('=', 0, 0), assignment.section('=', 1));
  return settings;
}

void addEveryMethod() {
  QTest::addColumn<QString>("method");
  for (const char* method : {
           "encoding.method=ifv",
           "descriptors.channels=sift+lcs descriptors.window=8+16 vocabulary.scope=split",
           "encoding.method=ifv pooling.operator=gmp normalization.method=separate",
           "encoding.method=ifv classifier.solver=sgd",
           "descriptors.window=8+12+16 descriptors.groups=2 descriptors.views=2",
           "encoding.method=vlad pooling.per_word=true classifier.cost=search",
           "encoding.method=vlad pooling.operator=max normalization.p=inf",
           "encoding.method=llc normalization.method=global classifier.cost=10",
           "encoding.method=llc pooling.operator=gmp classifier.solver=sgd classifier.cost=search",
           "encoding.method=llc pooling.search=layouts pooling.candidates=1x1/2x2/1x1+1x3",
           "encoding.method=ifv pooling.search=bins pooling.candidates=1x1/2x2 pooling.budget=3",
           "encoding.method=sparse",
           "encoding.method=soft pooling.operator=mean classifier.kernel=chi2 normalization.p=1",
           "encoding.method=soft pooling.operator=lp pooling.p=3 normalization.method=none",
           ("encoding.method=hard classifier.kernel=intersection normalization.method=pyramid "
            "normalization.p=1"),
           ("encoding.method=hard vocabulary.selection=discriminative "
            "classifier.kernel=intersection"),
           "encoding.method=llc vocabulary.selection=discriminative vocabulary.rule=literal",
           "encoding.method=none",
           ("encoding.method=none descriptors.channels=maps descriptors.axes=hwc "
            "pooling.operator=max"),
           "encoding.method=vlad descriptors.channels=sift+maps descriptors.axes=hwc",
       }) {
    QTest::newRow(method) << QString(method);
  }
}

SceneRig::SceneRig(const SyntheticOptions& options) {
  writeSyntheticDataset(path(), options);
  open();
}

QString SceneRig::path(const QString& relative) const {
  return QDir::cleanPath(folder_.filePath("images/" + relative));
}

QString SceneRig::mapPath(const QString& image) const {
  return folder_.filePath("maps/" + image + ".npy");
}

void SceneRig::add(const QString& file, const QString& relative) const {
  overwrite(path(relative), contentsOf(file));
}

void SceneRig::open() {
  dataset = std::make_shared<Dataset>(openDataset(path(), scratch.cache, Job()));
  for (const Sample& sample : dataset->samples) {
    const Descriptors map =
        describe(readPicture(dataset->pathOf(sample), {.side = 32}), Channel::GreyLcs, {{8}, 4});
    const std::int64_t shape[] = {map.grids[0].rows, map.grids[0].columns, map.values.cols()};
    overwrite(mapPath(sample.path),
              npyHeader(shape).append(reinterpret_cast<const char*>(map.values.data()),
                                      map.values.size() * sizeof(float)));
  }
}

Settings SceneRig::settings(const QString& assignments) const {
  Settings settings = smallSettings(assignments);
  if (settings.parts("descriptors.channels").contains("maps"))
    settings.set("descriptors.maps", folder_.filePath("maps"));
  return settings;
}

Experiment SceneRig::prepare(const QString& assignments) const {
  return prepareExperiment(dataset, settings(assignments));
}

RunResult SceneRig::run(const Experiment& experiment, Scoring scoring) const {
  return evaluate(experiment, scoring, scratch.cache, Job());
}

Model SceneRig::train(const Experiment& experiment, int split) const {
  return trainModel(experiment, split, scratch.cache, Job());
}

RunResult runCold(const Experiment& experiment, const Job& job) {
  return evaluate(experiment, Scoring::Test, ScratchCache().cache, job);
}

std::vector<double> allScores(const RunResult& run) {
  std::vector<double> scores;
  for (const SplitResult& split : run.splits)
    scores.insert(scores.end(), split.scores.begin(), split.scores.end());
  if (scores.empty()) throw Error("The run has no scores.");
  return scores;
}

double meanAccuracy(const RunResult& run) {
  double sum = 0;
  for (const SplitResult& split : run.splits) sum += split.accuracy;
  return sum / run.splits.size();
}

QByteArray learntBytes(const Model& model) {
  const ModelData& data = model.data();
  return toBytes(data.channels) + toBytes(data.vocabularies) + toBytes(data.weights) +
         toBytes(data.supportVectors) + toBytes(data.biases) +
         toBytes(data.settings.text("pooling.layout"));
}

QByteArray contentsOf(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) throw Error("Cannot read " + path);
  return file.readAll();
}

void overwrite(const QString& path, const QByteArray& bytes) {
  QDir().mkpath(QFileInfo(path).path());
  QFile file(path);
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
    throw Error("Cannot write " + path);
}

}  // namespace poolbench::testing

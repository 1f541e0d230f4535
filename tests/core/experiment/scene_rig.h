#pragma once

#include <QTemporaryDir>

#include "core/dataset/synthetic.h"
#include "core/experiment/evaluation.h"
#include "core/experiment/model.h"

// Whole experiments on a few small scenes.
namespace poolbench::testing {

/// Small settings, overridden by `KEY=VALUE KEY=VALUE`.
Settings smallSettings(const QString& assignments = {});

/// A column "method" of assignments, with a row for every way of getting from images to scores.
void addEveryMethod();

/// A cache that starts empty.
struct ScratchCache {
  QTemporaryDir folder;
  Cache cache{folder.path()};
};

/// A temporary dataset, with a folder of feature maps beside it.
class SceneRig {
 public:
  SceneRig() = default;
  explicit SceneRig(const SyntheticOptions& options);

  QString path(const QString& relative = {}) const;
  QString mapPath(const QString& image) const;
  /// Copies a file into the dataset.
  void add(const QString& file, const QString& relative) const;
  /// Reads the dataset again, and gives each image a map of its local colour statistics.
  void open();
  /// `smallSettings`, with the rig's maps if the channels name them.
  Settings settings(const QString& assignments) const;
  Experiment prepare(const QString& assignments = {}) const;
  RunResult run(const Experiment& experiment, Scoring scoring = Scoring::Test) const;
  Model train(const Experiment& experiment, int split = 0) const;

  std::shared_ptr<Dataset> dataset;
  ScratchCache scratch;

 private:
  QTemporaryDir folder_;
};

RunResult runCold(const Experiment& experiment, const Job& job = {});
/// Split after split.
std::vector<double> allScores(const RunResult& run);
double meanAccuracy(const RunResult& run);
/// All that a model has learnt, without the paths that it came from.
QByteArray learntBytes(const Model& model);

QByteArray contentsOf(const QString& path);
void overwrite(const QString& path, const QByteArray& bytes);

}  // namespace poolbench::testing

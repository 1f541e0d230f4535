#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/experiment/experiment.h"
#include "core/pooling/layout.h"

namespace poolbench {

struct Estimate;
struct ModelData;

struct Prediction {
  std::vector<float> scores;  ///< One a class.
  int label = 0;              ///< The class with the highest.
};

/// For each class, the bins' contributions and the bias add up to its score.
struct Explanation {
  Prediction prediction;
  std::vector<Bin> bins;
  std::vector<std::vector<float>> contributions;  ///< By class, then by bin.
  std::vector<float> biases;
};

/// Everything needed to classify an image. Immutable, and cheap to copy.
class Model {
 public:
  explicit Model(std::shared_ptr<const ModelData> data) : data_(std::move(data)) {}

  /// Throws InputError if the file is no model, is damaged, or comes from a newer version.
  static Model load(const QString& path);
  /// Writes one self-contained file, atomically. It replaces only another model.
  void save(const QString& path) const;
  /// Throws InputError if `path` holds something other than a model.
  static void requireReplaceable(const QString& path);

  const Settings& settings() const;
  const QStringList& classes() const;
  std::int64_t dimensions() const;
  int trainingImages() const;
  bool multiLabel() const;
  bool converged() const;
  const ModelData& data() const { return *data_; }

  /// One prediction for each of `images.samples`.
  std::vector<Prediction> predict(const Dataset& images, const Job& job) const;
  Explanation explain(const Dataset& images, int sample) const;
  /// Hands each image's normalized vector to `sink`, in order, on the calling thread.
  void encode(const Dataset& images, const Job& job,
              const std::function<void(int sample, std::span<const float>)>& sink) const;

 private:
  std::shared_ptr<const ModelData> data_;
};

/// The model that `evaluate` scores for that split, counted from 0.
Model trainModel(const Experiment& experiment, int split, const Cache& cache, const Job& job);

/// A model of every image of the dataset.
Model trainModel(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                 const Cache& cache, const Job& job);

/// The model with one more class, learnt from `images`. Its words stay as they are, and the new
/// class's best are appended. Throws InputError if the old training images are gone or changed,
/// or if a model of one label an image has learnt one of `images` as another class.
Model addClass(const Model& model, const QString& name, const Dataset& images, const Cache& cache,
               const Job& job);

/// Roughly what `addClass` would need.
Estimate estimateAddClass(const Model& model, const QString& name, const Dataset& images,
                          const Cache& cache, const Job& job);

}  // namespace poolbench

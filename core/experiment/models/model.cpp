#include <numeric>

#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/experiment/features/pooled_set.h"
#include "core/experiment/models/model_data.h"
#include "core/experiment/options.h"
#include "core/learning/metrics.h"

namespace poolbench {
namespace {

/// The images as the model reads them: on the scale of its training images.
Dataset onScaleOf(const ModelData& model, Dataset images) {
  model.requireParts(images);
  if (model.trainedOn.whiteLevel > 0) images.whiteLevel = model.trainedOn.whiteLevel;
  return images;
}

/// Hands over the normalized vectors of the samples from `first` up to `end`, a few at a time.
void visitVectors(const ModelData& model, const Dataset& given, int first, int end, const Job& job,
                  const std::function<void(int first, const Matrix& vectors)>& visit) {
  const Dataset images = onScaleOf(model, given);
  const Featurizer featurizer = model.featurizerFor(images);
  const Design design = model.design();
  const int atOnce = 16 * job.threads;
  for (int start = first; start < end; start += atOnce) {
    std::vector<int> samples(std::min(atOnce, end - start));
    std::iota(samples.begin(), samples.end(), start);
    const PooledSet pooled(featurizer, samples, design,
                           job.step(1.0 * (start - first) / atOnce, 1.0 * (end - first) / atOnce));
    const VectorSource source = pooled.vectors(design, job);
    Matrix vectors(samples.size(), source.length);
    parallelFor(job.silent(), samples.size(),
                [&](std::size_t row) { source.read(row, 0, rowOf(vectors, row)); });
    visit(start, vectors);
  }
}

/// What the dimensions from `offset` on, as many as `vectors` has, add to each class's score.
Matrix partialScores(const ModelData& model, const MatrixView& vectors, Eigen::Index offset) {
  const KernelType kernel = model.design().kernel;
  Matrix scores = Matrix::Zero(vectors.rows(), model.weights.rows());
  if (kernel == KernelType::Linear) {
    addKernel(scores, kernel, vectors, model.weights.middleCols(offset, vectors.cols()));
    return scores;
  }
  Matrix similarities = Matrix::Zero(vectors.rows(), model.supportVectors.rows());
  addKernel(similarities, kernel, vectors, model.supportVectors.middleCols(offset, vectors.cols()));
  addProduct(scores, similarities, model.weights, Transposed::Second);
  return scores;
}

Prediction predictionOf(const RowVector& scores) {
  const std::vector<float> values(scores.begin(), scores.end());
  return {values, bestClass(values)};
}

}  // namespace

Design ModelData::design() const {
  return {settings, layoutOf(settings), static_cast<int>(channels.size()),
          static_cast<int>(trainedOn.partNames.size())};
}

void ModelData::requireParts(const Dataset& images) const {
  const bool needsParts =
      std::ranges::any_of(design().bins, [](const Bin& bin) { return !bin.shape.parts.empty(); });
  if (needsParts && images.partNames.isEmpty()) {
    throw InputError(
        Text::tr("The model pools around annotated parts, and these images have none."));
  }
}

Featurizer ModelData::featurizerFor(const Dataset& images) const {
  return {{images, settings}, channels, vocabularies};
}

const Settings& Model::settings() const { return data_->settings; }
const QStringList& Model::classes() const { return data_->trainedOn.classes; }
std::int64_t Model::dimensions() const {
  return data_->supportVectors.cols() > 0 ? data_->supportVectors.cols() : data_->weights.cols();
}
int Model::trainingImages() const { return data_->trainedOn.samples.size(); }
bool Model::multiLabel() const { return data_->trainedOn.multiLabel; }
bool Model::converged() const { return data_->converged; }

std::vector<Prediction> Model::predict(const Dataset& images, const Job& job) const {
  std::vector<Prediction> predictions(images.samples.size());
  visitVectors(
      *data_, images, 0, predictions.size(), job.part(Stage::Features, 0, 1),
      [&](int first, const Matrix& vectors) {
        parallelRanges(job.silent(), vectors.rows(), 16, [&](std::size_t begin, std::size_t end) {
          const Matrix scores = partialScores(*data_, vectors.middleRows(begin, end - begin), 0);
          for (std::size_t row = begin; row < end; ++row) {
            const RowVector own = scores.row(row - begin) + data_->biases;
            if (!own.allFinite()) {
              throw InputError(Text::tr("The model's scores for %1 overflow, so it is damaged.")
                                   .arg(images.samples[first + row].path));
            }
            predictions[first + row] = predictionOf(own);
          }
        });
      });
  return predictions;
}

Explanation Model::explain(const Dataset& images, int sample) const {
  const Design design = data_->design();
  const Featurizer featurizer = data_->featurizerFor(images);
  Matrix byBin = Matrix::Zero(data_->weights.rows(), design.bins.size());
  visitVectors(
      *data_, images, sample, sample + 1, Job(), [&](int /*first*/, const Matrix& vectors) {
        Eigen::Index offset = 0;
        for (std::size_t part = 0; part < design.requests.size(); ++part) {
          const int length = featurizer.encoder(design.requests[part].channel).codeLength();
          byBin.col(part % design.bins.size()) +=
              partialScores(*data_, vectors.middleCols(offset, length), offset).transpose();
          offset += length;
        }
      });
  Explanation explanation{predictionOf(byBin.rowwise().sum().transpose() + data_->biases),
                          design.bins,
                          {},
                          {data_->biases.begin(), data_->biases.end()}};
  for (const auto row : byBin.rowwise())
    explanation.contributions.emplace_back(row.begin(), row.end());
  return explanation;
}

void Model::encode(const Dataset& images, const Job& job,
                   const std::function<void(int, std::span<const float>)>& sink) const {
  visitVectors(*data_, images, 0, images.samples.size(), job.part(Stage::Features, 0, 1),
               [&](int first, const Matrix& vectors) {
                 for (int row = 0; row < vectors.rows(); ++row)
                   sink(first + row, rowOf(vectors, row));
               });
}

}  // namespace poolbench

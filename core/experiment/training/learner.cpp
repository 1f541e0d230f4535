#include "core/experiment/training/learner.h"

#include "core/compute/parallel.h"

namespace poolbench {
namespace {

std::vector<int> firstTwins(const FeatureSpace& space, const Describer& describer) {
  std::map<Digest, int> firstWith;
  std::vector<int> twins;
  for (int row = 0; row < space.columns; ++row) {
    Hasher hasher;
    for (const Channel channel : space.channels)
      hasher.add(describer.pictureKey(space.images[row], channel));
    for (const std::optional<QPointF>& part : space.dataset->samples[space.images[row]].parts) {
      hasher.add(part ? part->x() : -1).add(part ? part->y() : -1);
    }
    twins.push_back(firstWith.try_emplace(hasher.digest(), row).first->second);
  }
  return twins;
}

}  // namespace

Learner::Learner(KernelSource& source, const Design& design, const Job& job)
    : dataset_(*source.space().dataset), index_(source.space()) {
  const FeatureSpace& space = source.space();

  if (design.streamed) {
    vectors_ = source.vectors(design, job);
  } else {
    kernel_ = &source.kernel(design, job);
    // Only the pages that a training set touches become memory.
    trainingKernel_ = LargeBuffer(sizeof(float) * space.columns * space.columns);
  }
  source.clock().enter(Stage::Classify);
  twinOfRow_ = firstTwins(space, source.featurizer().describer());
}

Fit Learner::fit(const std::vector<int>& images, const Cost& cost, const Job& job) {
  Fit fit;
  Targets targets(dataset_.classes.size(), std::vector<Examples>(images.size()));
  std::vector<int> vectorOfTwin(twinOfRow_.size(), -1);
  for (const int image : images) {
    int& vector = vectorOfTwin[twinOfRow_[index_.rowOf(image)]];
    if (vector < 0) {
      vector = fit.images.size();
      fit.images.push_back(image);
    }
    const Sample& sample = dataset_.samples[image];
    for (std::vector<Examples>& examples : targets) ++examples[vector].negative;
    for (const int label : sample.ignoredLabels) --targets[label][vector].negative;
    for (const int label : sample.labels) {
      --targets[label][vector].negative;
      ++targets[label][vector].positive;
    }
  }
  for (std::vector<Examples>& examples : targets) examples.resize(fit.images.size());

  const std::vector<int> rows = index_.rowsOf(fit.images);
  if (kernel_ == nullptr) {
    const auto read = [&](int row, std::size_t offset, std::span<float> values) {
      vectors_.read(rows[row], offset, values);
    };
    fit.classifier = solvePrimal({vectors_.length, read}, targets, cost, job);
    return fit;
  }
  Eigen::Map<Matrix> own(trainingKernel_.as<float>(), rows.size(), rows.size());
  parallelRanges(job.silent(), rows.size(), 64, [&](std::size_t begin, std::size_t end) {
    kernel_->gather(std::span(rows).subspan(begin, end - begin), rows,
                    own.middleRows(begin, end - begin));
  });
  fit.classifier = solveDual(own, targets, cost, job);
  return fit;
}

std::vector<float> Learner::score(const Fit& fit, const std::vector<int>& images,
                                  const Job& job) const {
  const Classifier& classifier = fit.classifier;
  const std::vector<int> rows = index_.rowsOf(images);
  const std::vector<int> columns = index_.rowsOf(fit.images);
  const Matrix& weights = kernel_ != nullptr ? classifier.coefficients : classifier.weights;
  std::vector<float> scores(rows.size() * weights.rows());
  Eigen::Map<Matrix> table(scores.data(), rows.size(), weights.rows());
  table.rowwise() = classifier.biases;
  parallelRanges(
      job, rows.size(), kernel_ != nullptr ? 64 : 16, [&](std::size_t begin, std::size_t end) {
        Matrix inputs(end - begin, weights.cols());
        if (kernel_ != nullptr) {
          kernel_->gather(std::span(rows).subspan(begin, end - begin), columns, inputs);
        } else {
          for (std::size_t at = begin; at < end; ++at)
            vectors_.read(rows[at], 0, rowOf(inputs, at - begin));
        }
        addProduct(table.middleRows(begin, end - begin), inputs, weights, Transposed::Second);
      });
  return scores;
}

}  // namespace poolbench

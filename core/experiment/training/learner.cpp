#include "core/experiment/training/learner.h"

#include "core/compute/parallel.h"
#include "core/dataset/splits.h"

namespace poolbench {
namespace {

std::vector<int> firstTwins(const FeatureSpace& space, const Describer& describer) {
  std::map<Digest, int> firstWith;
  std::vector<int> twins;
  for (int row = 0; row < space.columns; ++row) {
    Hasher hasher;
    for (const ChannelId channel : space.channels)
      hasher.add(describer.pictureKey(space.images[row], channel));
    for (const std::optional<QPointF>& part : space.dataset->samples[space.images[row]].parts) {
      hasher.add(part ? part->x() : -1).add(part ? part->y() : -1);
    }
    twins.push_back(firstWith.try_emplace(hasher.digest(), row).first->second);
  }
  return twins;
}

bool isLopsided(const Dataset& dataset, const std::vector<int>& images) {
  if (dataset.multiLabel) return false;
  std::vector<int> sizes(dataset.classes.size());
  for (const int image : images) ++sizes[dataset.samples[image].labels.front()];
  std::erase(sizes, 0);
  const auto [smallest, largest] = std::ranges::minmax(sizes);
  return 2 * largest > 3 * smallest;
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

// In many dimensions every training image lies on the margin, and an unseen one scores near the
// mean of the labels, which is highest for the largest class. Weighting the costs changes nothing
// there, so the biases are corrected instead.
Fit Learner::fit(const std::vector<int>& images, const Cost& cost, const Job& job) {
  constexpr int kFolds = 3;
  const std::vector<Split> folds = isLopsided(dataset_, images)
                                       ? validationFolds(dataset_, {images}, kFolds)
                                       : std::vector<Split>();
  if (folds.empty()) return solve(images, cost, job);
  const RowVector means = balancedMeanScores(folds, cost, job.part(0, 0.6));
  Fit fit = solve(images, cost, job.part(0.6, 1));
  fit.classifier.biases -= means;
  return fit;
}

RowVector Learner::balancedMeanScores(std::span<const Split> folds, const Cost& cost,
                                      const Job& job) {
  const Eigen::Index classes = dataset_.classes.size();
  Matrix sums = Matrix::Zero(classes, classes);
  Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(classes);
  for (std::size_t at = 0; at < folds.size(); ++at) {
    const std::vector<int>& held = folds[at].test;
    const std::vector<float> scores =
        score(solve(folds[at].train, cost, job.step(at, folds.size())), held, job.silent());
    for (std::size_t row = 0; row < held.size(); ++row) {
      const int label = dataset_.samples[held[row]].labels.front();
      sums.row(label) += Eigen::Map<const RowVector>(&scores[row * classes], classes);
      ++counts[label];
    }
  }
  return (sums.array().colwise() / counts.max(1)).colwise().sum() /
         static_cast<float>((counts > 0).count());
}

Fit Learner::solve(const std::vector<int>& images, const Cost& cost, const Job& job) {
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
    fit.classifier = solvePrimal(vectors_.select(rows), targets, cost, job);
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

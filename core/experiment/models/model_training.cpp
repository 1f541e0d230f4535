#include "core/compute/parallel.h"
#include "core/dataset/splits.h"
#include "core/experiment/models/model_data.h"
#include "core/experiment/training/search.h"
#include "core/experiment/training/space_work.h"

namespace poolbench {
namespace {

Dataset subsetOf(const Dataset& dataset, const std::vector<int>& images) {
  Dataset subset;
  subset.root = dataset.root;
  subset.multiLabel = dataset.multiLabel;
  subset.whiteLevel = dataset.whiteLevel;
  subset.classes = dataset.classes;
  subset.partNames = dataset.partNames;
  for (const int image : images) subset.samples.push_back(dataset.samples[image]);
  return subset;
}

/// Turns dual coefficients into what a model keeps, by pooling the support vectors once more.
void takeDualSolution(ModelData& model, const Featurizer& featurizer, const Design& design,
                      const Fit& fit, const Job& job) {
  constexpr std::size_t kImagesAtOnce = 64;
  constexpr std::size_t kColumnsAtOnce = 2048;
  std::vector<int> support;
  for (int vector = 0; vector < std::ssize(fit.images); ++vector) {
    if (!fit.classifier.coefficients.col(vector).isZero(0)) support.push_back(vector);
  }
  const Matrix coefficients = fit.classifier.coefficients(Eigen::all, support);
  const std::size_t length = featurizer.binLength() * design.bins.size();
  const bool linear = design.kernel == KernelType::Linear;
  model.weights = linear ? Matrix(Matrix::Zero(coefficients.rows(), length)) : coefficients;
  model.supportVectors.resize(linear ? 0 : support.size(), length);
  for (std::size_t first = 0; first < support.size(); first += kImagesAtOnce) {
    std::vector<int> images;
    for (std::size_t at = first; at < std::min(support.size(), first + kImagesAtOnce); ++at)
      images.push_back(fit.images[support[at]]);
    const PooledSet pooled(featurizer, images, design, job.silent());
    const VectorSource vectors = pooled.vectors(design, job);
    parallelRanges(job.silent(), length, kColumnsAtOnce, [&](std::size_t begin, std::size_t end) {
      Matrix slab(images.size(), end - begin);
      for (Eigen::Index row = 0; row < slab.rows(); ++row)
        vectors.read(row, begin, rowOf(slab, row));
      if (linear) {
        addProduct(model.weights.middleCols(begin, slab.cols()),
                   coefficients.middleCols(first, slab.rows()), slab, Transposed::Neither);
      } else {
        model.supportVectors.block(first, begin, slab.rows(), slab.cols()) = slab;
      }
    });
    job.report(1.0 * (first + images.size()) / support.size());
  }
}

}  // namespace

Model trainInSpace(const FeatureSpace& space, const Split& split,
                   const std::optional<std::vector<Vocabulary>>& vocabularies,
                   const std::shared_ptr<DescriptorMemo>& memo, const Cache& cache,
                   const Job& job) {
  StageClock clock;
  SpaceWork work(space, split, {cache, clock, memo, vocabularies}, job.part(0, 0.85));
  const Featurizer& featurizer = work.source().featurizer();

  auto model = std::make_shared<ModelData>();
  model->trainedOn = subsetOf(*space.dataset, split.train);
  model->channels = space.channels;
  model->vocabularies = featurizer.vocabularies();
  solveSplits(work.source(), space.settings, {&split, 1}, work.jobOfDemand(0),
              [&](int /*only*/, const Outcome& outcome) {
                model->settings = Settings(space.settings)
                                      .set("pooling.layout", outcome.design.layout)
                                      .set("pooling.search", "none");
                model->biases = outcome.fit.classifier.biases;
                model->converged = outcome.fit.classifier.converged;
                model->weights = outcome.fit.classifier.weights;
                if (!outcome.design.streamed)
                  takeDualSolution(*model, featurizer, outcome.design, outcome.fit,
                                   job.part(Stage::Classify, 0.85, 1));
              });
  return Model(model);
}

Model trainModel(const Experiment& experiment, int split, const Cache& cache, const Job& job) {
  Split own = experiment.splits.at(split);
  own.test.clear();
  // A run's kernel covers its test images too. It is used if it is there, but not computed for
  // this.
  FeatureSpace space = spaceOf(experiment, experiment.splits[split]);
  const Demand demand = demandOf(space.settings, space, {&own, 1});
  // Only products of floats depend, in their last bits, on the other images in the kernel.
  const Design& design = demand.designs.front();
  const bool exact = design.requests.front().rounded || !design.addsOverGrams();
  if (exact && workloadOf(space, {&demand, 1}, cache, job).vectorBytes > 0) {
    space.images = own.train;
    space.columns = own.train.size();
    space.images.insert(space.images.end(), own.validation.begin(), own.validation.end());
  }
  return trainInSpace(space, own, std::nullopt, nullptr, cache, job);
}

Model trainModel(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                 const Cache& cache, const Job& job) {
  const Split whole = wholeDataset(*dataset);
  return trainModel(prepareExperiment(std::move(dataset), settings, {whole}), 0, cache, job);
}

}  // namespace poolbench

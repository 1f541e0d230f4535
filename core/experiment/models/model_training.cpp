#include <numeric>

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

/// Turns dual coefficients into what a model keeps. Where the kernel came from the cache, the
/// support vectors have to be pooled for this.
void takeDualSolution(ModelData& model, KernelSource& source, const Design& design, const Fit& fit,
                      const Job& job) {
  constexpr std::size_t kImagesAtOnce = 64;
  constexpr std::size_t kColumnsAtOnce = 2048;
  std::vector<int> support;
  for (int vector = 0; vector < std::ssize(fit.images); ++vector) {
    if (!fit.classifier.coefficients.col(vector).isZero(0)) support.push_back(vector);
  }
  const Matrix coefficients = fit.classifier.coefficients(Eigen::all, support);
  const Featurizer& featurizer = source.featurizer();
  const std::size_t length = featurizer.binLength() * design.bins.size();
  const bool linear = design.kernel == KernelType::Linear;
  model.weights = linear ? Matrix(Matrix::Zero(coefficients.rows(), length)) : coefficients;
  model.supportVectors.resize(linear ? 0 : support.size(), length);
  const bool held = source.holdsVectors(design);
  const RowIndex index(source.space());
  VectorSource vectors = held ? source.vectors(design, job) : VectorSource();
  for (std::size_t first = 0; first < support.size(); first += kImagesAtOnce) {
    std::vector<int> images;
    for (std::size_t at = first; at < std::min(support.size(), first + kImagesAtOnce); ++at)
      images.push_back(fit.images[support[at]]);
    std::vector<int> rows = index.rowsOf(images);
    std::optional<PooledSet> pooled;
    if (!held) {
      vectors = pooled.emplace(featurizer, images, design, job.silent()).vectors(design, job);
      std::iota(rows.begin(), rows.end(), 0);
    }
    parallelRanges(job.silent(), length, kColumnsAtOnce, [&](std::size_t begin, std::size_t end) {
      Matrix slab(images.size(), end - begin);
      for (Eigen::Index row = 0; row < slab.rows(); ++row)
        vectors.read(rows[row], begin, rowOf(slab, row));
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

Model trainWith(const FeatureSpace& space, const Split& split, SpaceWork::Context context,
                const Job& job) {
  context.keepsVectors = true;
  SpaceWork work(space, split, context, job.part(0, 0.85));
  auto model = std::make_shared<ModelData>();
  model->trainedOn = subsetOf(*space.dataset, split.train);
  model->channels = space.channels;
  model->vocabularies = work.source().featurizer().vocabularies();
  solveSplits(work.source(), space.settings, {&split, 1}, work.jobOfDemand(0),
              [&](int /*only*/, const SolvedSplit& solved) {
                model->settings = Settings(space.settings)
                                      .set("pooling.layout", solved.design.layout)
                                      .set("pooling.search", "none");
                model->biases = solved.fit.classifier.biases;
                model->converged = solved.fit.classifier.converged;
                model->weights = solved.fit.classifier.weights;
                if (!solved.design.streamed)
                  takeDualSolution(*model, work.source(), solved.design, solved.fit,
                                   job.part(Stage::Classify, 0.85, 1));
              });
  return Model(model);
}

}  // namespace

Model trainInSpace(const FeatureSpace& space, const Split& split,
                   const std::vector<Vocabulary>& vocabularies,
                   const std::shared_ptr<DescriptorMemo>& memo, const Cache& cache,
                   const Job& job) {
  StageClock clock;
  return trainWith(space, split, {cache, clock, memo, vocabularies}, job);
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
  StageClock clock;
  SpaceWork::Context context{cache, clock};
  if (exact && space.images.size() > own.train.size() + own.validation.size())
    context.workload = workloadOf(space, {&demand, 1}, cache, job);
  if (context.workload && context.workload->vectorBytes > 0) {
    context.workload.reset();
    space.images = own.train;
    space.columns = own.train.size();
    space.images.insert(space.images.end(), own.validation.begin(), own.validation.end());
  }
  return trainWith(space, own, context, job);
}

Model trainModel(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                 const Cache& cache, const Job& job) {
  const Split whole = wholeDataset(*dataset);
  return trainModel(prepareExperiment(std::move(dataset), settings, {whole}), 0, cache, job);
}

}  // namespace poolbench

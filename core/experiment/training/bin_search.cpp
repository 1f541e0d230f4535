#include "core/experiment/training/bin_search.h"

#include "core/compute/parallel.h"
#include "core/compute/vector_ops.h"
#include "core/dataset/splits.h"
#include "core/experiment/training/search.h"

// Training an SVM for every candidate at every step would take hours. So each fold trains once, on
// all candidates together. Its held-out scores add over bins, as the kernel does, and the search
// looks for the mixture of few bins whose own part of those scores predicts the labels best.
namespace poolbench {
namespace {

/// One split's evidence.
struct HeldOut {
  std::vector<Split> folds{};
  std::vector<Fit> fits{};
  std::vector<int> images{};
  std::vector<Matrix> scoresByBin{};
};

Layer layerOf(const Bin& bin) {
  if (!bin.shape.parts.empty()) return {.kind = Layer::Kind::PartGroup, .parts = bin.shape.parts};
  if (bin.shape.region == Region()) return {};
  return {.kind = Layer::Kind::Rectangle, .rectangle = bin.shape.region.rect()};
}

/// The cross-entropy of a softmax over the scores, which are first brought to one scale.
double heldOutLoss(Matrix scores, const std::vector<int>& images, const Dataset& dataset) {
  constexpr float kSharpness = 2.5F;
  scores.colwise() -= Eigen::VectorXf(scores.rowwise().mean());
  scores *= kSharpness / std::max(std::sqrt(scores.squaredNorm() / scores.size()), 1e-20F);
  scores.colwise() -= Eigen::VectorXf(scores.rowwise().maxCoeff());
  scores = scores.cwiseMax(-60);
  exponentiate({scores.data(), static_cast<std::size_t>(scores.size())});
  double loss = 0;
  for (Eigen::Index row = 0; row < scores.rows(); ++row) {
    const float total = scores.row(row).sum();
    // The floor keeps a few mislabelled images from steering the choice.
    for (const int label : dataset.samples[images[row]].labels)
      loss -= std::log(scores(row, label) / total + 0.01F);
  }
  return loss;
}

Layout weightedLayout(const Design& pool, const std::vector<std::pair<int, int>>& picks) {
  // Hierarchical normalization multiplies each bin's count by its area.
  const bool byArea = pool.normalization.method == Normalization::Method::Hierarchical;
  Layout layout;
  for (const auto& [bin, count] : picks) {
    const BinShape& shape = pool.bins[bin].shape;
    layout.layers.push_back(layerOf(pool.bins[bin]));
    layout.layers.back().repeats = count / (byArea && shape.parts.empty() ? shape.area({}) : 1);
  }
  const double least = std::ranges::min(layout.layers, {}, &Layer::repeats).repeats;
  for (Layer& layer : layout.layers)
    layer.repeats = std::min(std::round(layer.repeats / least * 10) / 10, 1000.0);
  return Layout::parse(layout.text());
}

/// Adds one unit of weight at a time, to a new bin or to one that is already chosen.
std::vector<Layout> growOne(const Design& pool, const HeldOut& heldOut, const Dataset& dataset,
                            std::size_t budget) {
  if (heldOut.images.empty()) return {Layout::parse("1x1")};
  std::vector<Layout> layouts;
  std::vector<std::pair<int, int>> picks;
  Matrix sum = Matrix::Zero(heldOut.images.size(), dataset.classes.size());
  for (std::size_t step = 0; step < 2 * budget; ++step) {
    std::pair best{std::numeric_limits<double>::infinity(), picks.empty() ? 0 : picks[0].first};
    for (int bin = 0; bin < std::ssize(pool.bins); ++bin) {
      if (picks.size() == budget &&
          std::ranges::count(picks, bin, &std::pair<int, int>::first) == 0)
        continue;
      best = std::min(best,
                      {heldOutLoss(sum + heldOut.scoresByBin[bin], heldOut.images, dataset), bin});
    }
    sum += heldOut.scoresByBin[best.second];
    auto pick = std::ranges::find(picks, best.second, &std::pair<int, int>::first);
    if (pick == picks.end()) pick = picks.insert(pick, {best.second, 0});
    ++pick->second;
    layouts.resize(picks.size());
    layouts.back() = weightedLayout(pool, picks);
  }
  return layouts;
}

}  // namespace

std::vector<std::vector<Layout>> growLayouts(KernelSource& source, const Settings& settings,
                                             std::span<const Split> splits, const Job& job) {
  const Dataset& dataset = *source.space().dataset;
  const Design pool = candidateDesigns(settings, source.space()).front();
  std::vector<HeldOut> heldOut(splits.size());
  {
    Learner learner(source, pool, job.part(Stage::Kernel, 0, 0.1));
    for (std::size_t split = 0; split < splits.size(); ++split) {
      HeldOut& own = heldOut[split];
      own.folds = validationFolds(dataset, splits[split], kValidationFolds);
      for (const Split& fold : own.folds) {
        own.fits.push_back(learner.fit(fold.train, candidateCosts(settings).front(), job.silent()));
        own.images.insert(own.images.end(), fold.test.begin(), fold.test.end());
      }
      job.part(Stage::Classify, 0.1, 0.3).report((split + 1.0) / splits.size());
    }
  }
  for (std::size_t bin = 0; bin < pool.bins.size(); ++bin) {
    const Learner learner(source, pool.onlyBin(bin), job.silent());
    parallelFor(
        job.part(Stage::Classify, 0.3, 0.9).step(bin, pool.bins.size()), splits.size(),
        [&](std::size_t split) {
          HeldOut& own = heldOut[split];
          float* next =
              own.scoresByBin.emplace_back(own.images.size(), dataset.classes.size()).data();
          for (std::size_t fold = 0; fold < own.folds.size(); ++fold) {
            next = std::ranges::copy(
                       learner.score(own.fits[fold], own.folds[fold].test, job.silent()), next)
                       .out;
          }
        });
  }
  std::vector<std::vector<Layout>> layouts(splits.size());
  parallelFor(job.part(Stage::Classify, 0.9, 1), splits.size(), [&](std::size_t split) {
    layouts[split] = growOne(pool, heldOut[split], dataset, settings.integer("pooling.budget"));
  });
  return layouts;
}

}  // namespace poolbench

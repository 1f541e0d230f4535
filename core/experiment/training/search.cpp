#include "core/experiment/training/search.h"

#include "core/compute/errors.h"
#include "core/dataset/splits.h"
#include "core/experiment/options.h"
#include "core/experiment/training/bin_search.h"
#include "core/learning/metrics.h"

namespace poolbench {
namespace {

SplitResult scoreTestImages(const Learner& learner, const Dataset& dataset, const Fit& fit,
                            const Split& split, const Job& job) {
  SplitResult result{split.test, learner.score(fit, split.test, job), 0, fit.classifier.converged};
  if (!split.test.empty()) result.accuracy = meanClassScore(dataset, result.images, result.scores);
  return result;
}

/// The best that one split has found so far.
struct Leader {
  double validation = -1;
  const Design* design = nullptr;
  Fit fit{};
  SplitResult result{};
};

/// Replaces the leader if some cost validates better under this design. The first of equals stays.
void challenge(Leader& leader, Learner& learner, const Design& design, const Dataset& dataset,
               const Split& split, const std::vector<Cost>& costs, bool searches, const Job& job) {
  const std::vector<Split> folds =
      searches ? requireValidationFolds(dataset, split) : std::vector<Split>();
  const double steps = costs.size() * folds.size() + 1;
  std::optional<Cost> winner;
  for (std::size_t at = 0; at < costs.size(); ++at) {
    const Job part = job.part(at * folds.size() / steps, (at + 1) * folds.size() / steps);
    const double validation =
        folds.empty() ? 0 : crossValidate(learner, dataset, folds, costs[at], part).accuracy;
    if (validation <= leader.validation) continue;
    leader.validation = validation;
    winner = costs[at];
  }
  if (!winner) return;
  leader.design = &design;
  leader.fit = learner.fit(split.train, *winner, job.step(steps - 1, steps));
  leader.result = scoreTestImages(learner, dataset, leader.fit, split, job.silent());
}

void solveAmong(KernelSource& source, const Settings& settings, std::span<const Design> designs,
                std::span<const Split> splits, const Job& job,
                const std::function<void(int, SolvedSplit)>& finished) {
  const std::vector<Cost> costs = candidateCosts(settings);
  const double kernelShare = designs[0].streamed ? 0.01 : designs[0].addsOverGrams() ? 0.3 : 0.8;
  std::vector<Leader> leaders(splits.size());
  for (std::size_t at = 0; at < designs.size(); ++at) {
    const Job designJob = job.step(at, designs.size());
    Learner learner(source, designs[at], designJob.part(Stage::Kernel, 0, kernelShare));
    for (std::size_t split = 0; split < splits.size(); ++split) {
      challenge(leaders[split], learner, designs[at], *source.space().dataset, splits[split], costs,
                designs.size() * costs.size() > 1,
                designJob.part(Stage::Classify, kernelShare, 1).step(split, splits.size()));
      if (at + 1 < designs.size()) continue;
      Leader best = std::move(leaders[split]);
      best.result.chosen["classifier.cost"] = QString::number(best.fit.classifier.cost, 'g', 6);
      if (!settings.is("pooling.search", "none"))
        best.result.chosen["pooling.layout"] = best.design->layout;
      finished(split, {*best.design, best.fit, std::move(best.result)});
    }
  }
}

}  // namespace

std::vector<Design> candidateDesigns(const Settings& settings, const FeatureSpace& space) {
  QStringList layouts = settings.parts("pooling.candidates");
  if (settings.is("pooling.search", "none")) layouts = {settings.text("pooling.layout")};
  if (settings.is("pooling.search", "bins")) layouts = {layouts.join('+')};
  std::vector<Design> designs;
  for (const QString& layout : layouts) {
    designs.emplace_back(settings, Layout::parse(layout), space.channels.size(),
                         space.dataset->partNames.size());
  }
  return designs;
}

std::vector<Cost> candidateCosts(const Settings& settings) {
  if (settings.is("classifier.cost", "search")) return {{10}, {1}, {100}, {0.1}};
  if (settings.is("classifier.cost", "auto")) return {{10}};
  return {{settings.number("classifier.cost"), false}};
}

std::vector<Split> requireValidationFolds(const Dataset& dataset, const Split& split) {
  std::vector<Split> folds = validationFolds(dataset, split, kValidationFolds);
  if (folds.empty())
    throw InputError(Text::tr("There are too few training images to hold any out for validation."));
  return folds;
}

SplitResult joinFolds(const Dataset& dataset, std::span<const SplitResult> folds) {
  if (folds.size() == 1) return folds[0];
  const std::size_t classes = dataset.classes.size();
  std::map<int, const float*> scoresOfImage;
  SplitResult joined;
  for (const SplitResult& fold : folds) {
    for (std::size_t at = 0; at < fold.images.size(); ++at)
      scoresOfImage[fold.images[at]] = &fold.scores[at * classes];
    joined.converged = joined.converged && fold.converged;
  }
  for (const auto& [image, scores] : scoresOfImage) {
    joined.images.push_back(image);
    joined.scores.insert(joined.scores.end(), scores, scores + classes);
  }
  joined.accuracy = meanClassScore(dataset, joined.images, joined.scores);
  return joined;
}

SplitResult crossValidate(Learner& learner, const Dataset& dataset, std::span<const Split> folds,
                          const Cost& cost, const Job& job) {
  std::vector<SplitResult> results;
  for (std::size_t at = 0; at < folds.size(); ++at) {
    const Fit fit = learner.fit(folds[at].train, cost, job.step(at, folds.size()));
    results.push_back(scoreTestImages(learner, dataset, fit, folds[at], job.silent()));
  }
  return joinFolds(dataset, results);
}

void solveSplits(KernelSource& source, const Settings& settings, std::span<const Split> splits,
                 const Job& job, const std::function<void(int, SolvedSplit)>& finished) {
  const FeatureSpace& space = source.space();
  const std::vector<Design> designs = candidateDesigns(settings, space);
  if (!settings.is("pooling.search", "bins"))
    return solveAmong(source, settings, designs, splits, job, finished);
  for (const Split& split : splits) requireValidationFolds(*space.dataset, split);
  const auto growths = growLayouts(source, settings, splits, job.part(0, 0.8));
  for (std::size_t split = 0; split < splits.size(); ++split) {
    const Design own(settings, growths[split].back(), space.channels.size(),
                     space.dataset->partNames.size());
    solveAmong(source, settings, {&own, 1}, splits.subspan(split, 1),
               job.part(0.8, 1).step(split, splits.size()),
               [&](int /*only*/, SolvedSplit solved) { finished(split, std::move(solved)); });
  }
}

}  // namespace poolbench

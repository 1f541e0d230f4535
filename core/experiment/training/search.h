#pragma once

#include "core/experiment/result.h"
#include "core/experiment/training/learner.h"

namespace poolbench {

inline constexpr int kValidationFolds = 5;

/// The designs that these settings choose among. For a search of bins it is the one that holds them
/// all.
std::vector<Design> candidateDesigns(const Settings& settings, const FeatureSpace& space);

/// The costs that these settings choose among.
std::vector<Cost> candidateCosts(const Settings& settings);

/// Throws InputError if no image can be held out.
std::vector<Split> requireValidationFolds(const Dataset& dataset, const Split& split);

/// The scores of each fold's test images as one result, in the order of the images.
SplitResult joinFolds(const Dataset& dataset, std::span<const SplitResult> folds);

/// Trains on each fold and scores its test images.
SplitResult crossValidate(Learner& learner, const Dataset& dataset, std::span<const Split> folds,
                          const Cost& cost, const Job& job);

struct SolvedSplit {
  const Design& design;
  const Fit& fit;
  SplitResult result;
};

/// For each split, chooses the design and the cost by its training images alone, trains, and scores
/// its test images. Splits finish in order.
void solveSplits(KernelSource& source, const Settings& settings, std::span<const Split> splits,
                 const Job& job,
                 const std::function<void(int split, SolvedSplit solved)>& finished);

}  // namespace poolbench

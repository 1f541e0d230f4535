#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/dataset/dataset.h"

namespace poolbench {

struct Protocol {
  std::optional<int> trainPerClass{};   ///< Empty: the paper's number, else half of each class.
  std::optional<int> imagesPerClass{};  ///< Uses only this many images of each class.
  bool official = false;                ///< Use the splits that the dataset gives.
  int splits = 10;                      ///< At most as many as given, unless they are drawn.
  std::uint64_t seed = 0;

  auto operator<=>(const Protocol&) const = default;
};

/// Groups and identical pictures stay on one side. Split n is the same however many are drawn.
/// Throws InputError when the dataset cannot meet the protocol.
std::vector<Split> makeSplits(const Dataset& dataset, const Protocol& protocol);

/// Whether the dataset's given split is its only protocol. Numbers of images are then drawn inside
/// its sides, whereas a benchmark that the papers split at random uses its official splits whole.
bool hasOwnSplit(const Dataset& dataset);

/// The training images a class that drawn splits aim at; empty for half of each class, or for all
/// that a given split trains on.
/// The paper's number holds only if every class has more images than that.
std::optional<int> trainingImagesPerClass(const Dataset& dataset, const Protocol& protocol);

/// The split that trains on every image and tests none.
Split wholeDataset(const Dataset& dataset);

/// Splits that test on something other than `split.test`: its validation images if it has any,
/// else up to `folds` stratified folds of its training images, with the pinned ones never held out.
/// Every fold trains on every class, so there are none if no class can spare an image.
std::vector<Split> validationFolds(const Dataset& dataset, const Split& split, int folds);

/// Up to `perClass` of `images` from each class, drawn by `seed` from those images alone.
std::vector<int> drawPerClass(const Dataset& dataset, const std::vector<int>& images, int perClass,
                              std::uint64_t seed);

}  // namespace poolbench

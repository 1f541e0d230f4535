#pragma once

#include <span>
#include <vector>

#include "core/dataset/dataset.h"

namespace poolbench {

/// The class with the highest score; the first of equals.
int bestClass(std::span<const float> scores);

/// In percent: the mean accuracy of the classes present among `images`, or their mean 11-point
/// average precision if the dataset is multi-label. `scores` has one row an image.
double meanClassScore(const Dataset& dataset, std::span<const int> images,
                      std::span<const float> scores);

}  // namespace poolbench

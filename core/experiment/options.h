#pragma once

#include "core/dataset/dataset.h"
#include "core/dataset/image.h"
#include "core/pooling/layout.h"
#include "core/pooling/normalization.h"
#include "core/settings/settings.h"

// Settings as the stages take them. These work with unresolved settings too.
namespace poolbench {

bool cropsToBoxes(const Settings& settings, const Dataset& dataset);

/// How training reads this sample.
ReadOptions readOptions(const Settings& settings, const Dataset& dataset, const Sample& sample);

/// The sample's parts within the picture that training reads.
PartPositions partPositions(const Settings& settings, const Dataset& dataset, const Sample& sample);

/// `trainingImages` matters only to the layout `auto`.
Layout layoutOf(const Settings& settings, int trainingImages = 0);

Normalization normalizationOf(const Settings& settings);

/// The nine layouts of the paper's Tables I and II for this encoding, in the tables' order.
QStringList paperLayouts(const Settings& settings);

}  // namespace poolbench

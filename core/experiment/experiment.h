#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/dataset/dataset.h"
#include "core/settings/settings.h"

namespace poolbench {

/// Everything that determines a run's figures.
struct Experiment {
  std::shared_ptr<const Dataset> dataset;
  /// With each `auto` replaced where one value holds for all splits. Preparing these settings again
  /// gives the same experiment.
  Settings settings;
  std::vector<Split> splits;
  /// Equal for experiments whose splits have the same images and labels: these can be paired.
  Digest splitsDigest;
  /// Of the images, labels, splits, settings and the version of the numerics.
  Digest identity;
};

/// Resolves the settings and draws the splits; it reads no image, and takes milliseconds.
/// Throws InputError when the settings do not fit each other or the dataset.
Experiment prepareExperiment(std::shared_ptr<const Dataset> dataset, const Settings& settings);

/// The same on splits of the caller's own.
Experiment prepareExperiment(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                             std::vector<Split> splits);

/// One for each of `runs`. Those with the same protocol draw their splits once.
std::vector<Experiment> prepareExperiments(const std::shared_ptr<const Dataset>& dataset,
                                           std::span<const Settings> runs, const Job& job);

/// The length of an image's whole vector. An upper bound where the data may keep fewer words.
std::int64_t vectorLength(const Experiment& experiment);

}  // namespace poolbench

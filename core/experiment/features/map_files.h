#pragma once

#include "core/dataset/dataset.h"
#include "core/descriptors/feature_map.h"
#include "core/settings/settings.h"

namespace poolbench {

/// The feature maps that mirror a dataset. Each function throws InputError that names the file.
class MapFiles {
 public:
  MapFiles(const Settings& settings, const Dataset& dataset);

  /// `cats/1.jpg` has the map `cats/1.jpg.npy` or `cats/1.npy` in the folder of maps. An image
  /// outside a dataset has its map beside it, or under its own folder's name in the folder of maps.
  QString pathOf(const Sample& sample) const;
  /// Of the file's content, which is read again only when the file has changed.
  Digest digestOf(const Sample& sample) const;
  Descriptors read(const Sample& sample) const;
  std::array<std::int64_t, 3> shapeOf(const Sample& sample) const;
  /// `hwc` or `chw`: the one order under which this sample's map has a picture's proportions.
  QString guessAxes(const Sample& sample) const;

 private:
  QString folder_;
  bool insideDataset_;
  MapAxes axes_;
};

}  // namespace poolbench

#pragma once

#include "core/dataset/dataset.h"
#include "core/descriptors/feature_map.h"
#include "core/settings/settings.h"

namespace poolbench {

/// The feature maps that mirror a dataset. Each function throws InputError that names the file.
class MapFiles {
 public:
  MapFiles(const Settings& settings, const Dataset& dataset);

  /// `cats/1.jpg` has the map `cats/1.jpg.npy` or `cats/1.npy` in the folder of maps. A list with
  /// absolute or `..` paths is mirrored from its images' common folder, or from one above that.
  /// An image outside a dataset has its map beside it, or under its folders' names.
  QString pathOf(const Sample& sample) const;
  /// The same, but empty if the map is missing.
  QString find(const Sample& sample) const;
  /// Of the file's content, which is read again only when the file has changed.
  Digest digestOf(const Sample& sample) const;
  Descriptors read(const Sample& sample) const;
  std::array<std::int64_t, 3> shapeOf(const Sample& sample) const;
  /// `hwc` or `chw`: the one order under which this sample's map has a picture's proportions.
  QString guessAxes(const Sample& sample) const;

 private:
  /// Where the map may be, the likeliest first, each still ending in the image's name.
  QStringList placesOf(const Sample& sample) const;

  QString folder_;
  QString root_;
  /// Not a whole dataset, but loose images or a model's: their common folder says nothing.
  bool gathered_;
  /// The depth of the images' common folder, if that is mirrored and not the root.
  std::optional<qsizetype> commonDepth_;
  MapAxes axes_;
};

/// Throws InputError that names both if two pictures, or two boxes, would get the same map file.
void requireDistinctMaps(const Settings& settings, std::initializer_list<const Dataset*> datasets);

}  // namespace poolbench

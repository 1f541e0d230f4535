#pragma once

#include <cstdint>
#include <vector>

#include "core/dataset/dataset.h"

namespace poolbench {

/// Images that stay on one side of a split, because they share a group or a picture.
struct Unit {
  struct Share {
    int label;
    int count;
  };
  std::vector<int> images;    ///< Ascending.
  std::vector<Share> shares;  ///< Its images of each class.
  Digest key;                 ///< The least of its pictures.
};

/// Nothing here depends on a sample outside `images`.
std::vector<Unit> unitsOf(const Dataset& dataset, const std::vector<int>& images);

/// A picture's place in the random order that `seed` stands for.
std::uint64_t drawnPlace(const Digest& picture, std::uint64_t seed);
/// The units that have a class, in that order.
std::vector<const Unit*> drawnOrder(const std::vector<Unit>& units, std::uint64_t seed);

/// The unit's class with the fewest images in `counts`. It must have a class.
int rarestLabel(const Unit& unit, const std::vector<int>& counts);
/// Puts the units of rare classes first, since they leave the least choice. Keeps other order.
void sortByRarity(std::vector<const Unit*>& order, const std::vector<int>& counts);

std::vector<int> allImages(const Dataset& dataset);
std::vector<int> labelCounts(const Dataset& dataset, const std::vector<int>& images);
/// The number of images that have a box.
int boxCount(const Dataset& dataset);
int distinctGroups(const Dataset& dataset);
bool labelsDiffer(const Dataset& dataset, const std::vector<int>& images);
/// Both must be ascending.
std::vector<int> imagesWithout(const std::vector<int>& images, const std::vector<int>& removed);

}  // namespace poolbench

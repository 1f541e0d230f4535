#include "core/dataset/units.h"

#include <QHash>
#include <QSet>
#include <algorithm>
#include <iterator>
#include <numeric>
#include <unordered_map>

namespace poolbench {

std::vector<Unit> unitsOf(const Dataset& dataset, const std::vector<int>& images) {
  std::vector<int> leader(images.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto leaderOf = [&](int item) {
    while (leader[item] != item) item = leader[item] = leader[leader[item]];
    return item;
  };
  const auto join = [&](int first, int second) {
    const auto [low, high] = std::minmax({leaderOf(first), leaderOf(second)});
    leader[high] = low;
  };
  const auto hash = [](const Digest& digest) { return digest.low ^ digest.high; };
  std::unordered_map<Digest, int, decltype(hash)> firstOfPicture(images.size());
  std::unordered_map<QString, int> firstOfGroup;
  for (int item = 0; item < std::ssize(images); ++item) {
    const Sample& sample = dataset.samples[images[item]];
    join(item, firstOfPicture.emplace(sample.picture, item).first->second);
    if (!sample.group.isEmpty()) join(item, firstOfGroup.emplace(sample.group, item).first->second);
  }

  std::vector<Unit> units;
  std::vector<std::size_t> unitOf(images.size());
  for (int item = 0; item < std::ssize(images); ++item) {
    const Sample& sample = dataset.samples[images[item]];
    if (leaderOf(item) == item) {
      unitOf[item] = units.size();
      units.push_back({{}, {}, sample.picture});
    }
    Unit& unit = units[unitOf[leaderOf(item)]];
    unit.images.push_back(images[item]);
    unit.key = std::min(unit.key, sample.picture);
    for (const int label : sample.labels) {
      const auto share = std::ranges::lower_bound(unit.shares, label, {}, &Unit::Share::label);
      if (share != unit.shares.end() && share->label == label) {
        ++share->count;
      } else {
        unit.shares.insert(share, {label, 1});
      }
    }
  }
  return units;
}

std::uint64_t drawnPlace(const Digest& picture, std::uint64_t seed) {
  const std::uint64_t words[]{picture.high, picture.low, seed};
  return Digest::of({reinterpret_cast<const char*>(words), sizeof words}).low;
}

std::vector<const Unit*> drawnOrder(const std::vector<Unit>& units, std::uint64_t seed) {
  std::vector<std::pair<std::uint64_t, const Unit*>> places;
  places.reserve(units.size());
  for (const Unit& unit : units) places.emplace_back(drawnPlace(unit.key, seed), &unit);
  std::sort(places.begin(), places.end());
  std::vector<const Unit*> order;
  order.reserve(units.size());
  for (const auto& [place, unit] : places) {
    if (!unit->shares.empty()) order.push_back(unit);
  }
  return order;
}

int rarestLabel(const Unit& unit, const std::vector<int>& counts) {
  const auto count = [&](const Unit::Share& share) { return counts[share.label]; };
  return std::ranges::min(unit.shares, {}, count).label;
}

void sortByRarity(std::vector<const Unit*>& order, const std::vector<int>& counts) {
  std::ranges::stable_sort(order, {},
                           [&](const Unit* unit) { return counts[rarestLabel(*unit, counts)]; });
}

std::vector<int> allImages(const Dataset& dataset) {
  std::vector<int> images(dataset.samples.size());
  std::iota(images.begin(), images.end(), 0);
  return images;
}

std::vector<int> labelCounts(const Dataset& dataset, const std::vector<int>& images) {
  std::vector<int> counts(dataset.classes.size());
  for (const int image : images) {
    for (const int label : dataset.samples[image].labels) ++counts[label];
  }
  return counts;
}

int boxCount(const Dataset& dataset) {
  return static_cast<int>(std::ranges::count_if(
      dataset.samples, [](const Sample& sample) { return sample.box.has_value(); }));
}

int distinctGroups(const Dataset& dataset) {
  QSet<QString> groups;
  for (const Sample& sample : dataset.samples) groups.insert(sample.group);
  groups.remove({});
  return static_cast<int>(groups.size());
}

bool labelsDiffer(const Dataset& dataset, const std::vector<int>& images) {
  return std::ranges::any_of(images, [&](int image) {
    return dataset.samples[image].labels != dataset.samples[images.front()].labels;
  });
}

std::vector<int> imagesWithout(const std::vector<int>& images, const std::vector<int>& removed) {
  std::vector<int> left;
  std::ranges::set_difference(images, removed, std::back_inserter(left));
  return left;
}

}  // namespace poolbench

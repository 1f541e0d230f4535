#include <algorithm>

#include "core/dataset/splits.h"
#include "core/dataset/units.h"

namespace poolbench {
namespace {

struct HeldOutFold {
  std::vector<int> images;
  std::vector<int> counts;
};

}  // namespace

std::vector<Split> validationFolds(const Dataset& dataset, const Split& split, int folds) {
  if (!split.validation.empty()) return {{split.train, {}, split.validation, split.pinned}};

  const std::vector<int> totals = labelCounts(dataset, split.train);
  const std::vector<Unit> units = unitsOf(dataset, imagesWithout(split.train, split.pinned));
  std::vector<int> unitsOfClass(totals.size());
  std::uint64_t seed = 0;
  for (const Unit& unit : units) {
    seed ^= unit.key.low;
    for (const Unit::Share& share : unit.shares) ++unitsOfClass[share.label];
  }
  std::vector<const Unit*> order = drawnOrder(units, seed);
  if (order.empty() || folds < 1) return {};
  std::ranges::stable_sort(order, std::greater(), [](auto* unit) { return unit->images.size(); });
  sortByRarity(order, totals);

  std::vector<HeldOutFold> heldOut(std::min(folds, std::ranges::max(unitsOfClass)),
                                   {{}, std::vector<int>(totals.size())});
  for (const Unit* unit : order) {
    const int label = rarestLabel(*unit, totals);
    HeldOutFold& fold = *std::ranges::min_element(heldOut, {}, [&](const HeldOutFold& candidate) {
      return std::pair(candidate.counts[label], candidate.images.size());
    });
    const auto emptiesClass = [&](const Unit::Share& share) {
      return fold.counts[share.label] + share.count == totals[share.label];
    };
    if (std::ranges::any_of(unit->shares, emptiesClass)) continue;
    for (const Unit::Share& share : unit->shares) fold.counts[share.label] += share.count;
    fold.images.insert(fold.images.end(), unit->images.begin(), unit->images.end());
  }

  std::vector<Split> splits;
  for (HeldOutFold& fold : heldOut) {
    if (fold.images.empty()) continue;
    std::ranges::sort(fold.images);
    splits.push_back({imagesWithout(split.train, fold.images), {}, fold.images, split.pinned});
  }
  return splits;
}

}  // namespace poolbench

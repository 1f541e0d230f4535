#include "core/dataset/selection.h"

#include <algorithm>

namespace poolbench {

UnitSelection::UnitSelection(const std::vector<Unit>& units, std::vector<int> totals)
    : units_(&units),
      totals_(std::move(totals)),
      counts_(totals_.size()),
      taken_(units.size()),
      frozen_(units.size()) {}

bool UnitSelection::canTake(const Unit& unit) const {
  return !taken_[indexOf(unit)] && std::ranges::all_of(unit.shares, [&](const Unit::Share& share) {
    return counts_[share.label] + share.count < totals_[share.label];
  });
}

void UnitSelection::set(const Unit& unit, bool taken) {
  if (taken_[indexOf(unit)] == taken) return;
  taken_[indexOf(unit)] = taken;
  for (const auto [label, count] : unit.shares) counts_[label] += taken ? count : -count;
}

void UnitSelection::fillWithin(const Order& order, const std::vector<int>& quotas) {
  const auto fits = [&](const Unit::Share& share) {
    return counts_[share.label] + share.count <= quotas[share.label];
  };
  std::vector<Order> exchangeable(quotas.size());
  for (const Unit* unit : order) {
    if (canTake(*unit) && std::ranges::all_of(unit->shares, fits)) set(*unit, true);
    if (unit->shares.size() == 1 && !frozen_[indexOf(*unit)]) {
      exchangeable[unit->shares.front().label].push_back(unit);
    }
  }
  for (std::size_t label = 0; label < quotas.size(); ++label) {
    const int shortfall = std::min(quotas[label], totals_[label] - 1) - counts_[label];
    if (shortfall > 0) exchangeToFill(exchangeable[label], shortfall);
  }
}

// A subset sum over a few taken and a few free units, which bounds the time in a large class.
void UnitSelection::exchangeToFill(const Order& ofClass, int shortfall) {
  constexpr int kCandidatesOfEachKind = 64;
  Order candidates;
  int room = shortfall;
  int seen[2]{};
  for (const Unit* unit : ofClass) {
    const bool taken = taken_[indexOf(*unit)];
    if (++seen[taken] > kCandidatesOfEachKind) continue;
    candidates.push_back(unit);
    if (taken) room += unit->shares.front().count;
    set(*unit, false);
  }
  std::vector<const Unit*> completes(room + 1);
  for (const Unit* unit : candidates) {
    const int size = unit->shares.front().count;
    for (int sum = room; sum >= size; --sum) {
      if (!completes[sum] && (sum == size || completes[sum - size])) completes[sum] = unit;
    }
  }
  while (room > 0 && !completes[room]) --room;
  for (; room > 0; room -= completes[room]->shares.front().count) set(*completes[room], true);
}

void UnitSelection::fillByRarest(Order order, const std::vector<int>& quotas) {
  sortByRarity(order, totals_);
  for (const Unit* unit : order) {
    const int label = rarestLabel(*unit, totals_);
    if (counts_[label] < quotas[label] && canTake(*unit)) set(*unit, true);
  }
}

void UnitSelection::coverEveryClass(Order order) {
  if (std::ranges::count(counts_, 0) == 0) return;
  sortByRarity(order, totals_);
  const auto uncovered = [&](const Unit::Share& share) { return counts_[share.label] == 0; };
  for (const Unit* unit : order) {
    if (std::ranges::any_of(unit->shares, uncovered) && canTake(*unit)) set(*unit, true);
  }
}

std::vector<int> UnitSelection::images() const {
  std::vector<int> images;
  for (const Unit& unit : *units_) {
    if (taken_[indexOf(unit)]) images.insert(images.end(), unit.images.begin(), unit.images.end());
  }
  std::ranges::sort(images);
  return images;
}

}  // namespace poolbench

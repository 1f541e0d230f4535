#pragma once

#include <vector>

#include "core/dataset/units.h"

namespace poolbench {

/// Whole units, chosen so that each class comes near a quota and always keeps an image outside.
class UnitSelection {
 public:
  using Order = std::vector<const Unit*>;

  /// `totals` counts each class's images in `units`.
  UnitSelection(const std::vector<Unit>& units, std::vector<int> totals);

  /// Takes each unit that keeps all its classes within their quotas.
  void fillWithin(const Order& order, const std::vector<int>& quotas);
  /// Takes each unit whose rarest class is short, though that may overfill its other classes.
  void fillByRarest(Order order, const std::vector<int>& quotas);
  /// Gives each class that has no image yet a unit, even one above the quota.
  void coverEveryClass(Order order);
  /// What is taken so far is never exchanged.
  void freeze() { frozen_ = taken_; }

  const std::vector<int>& counts() const { return counts_; }
  /// Ascending.
  std::vector<int> images() const;

 private:
  std::size_t indexOf(const Unit& unit) const { return &unit - units_->data(); }
  bool canTake(const Unit& unit) const;
  void set(const Unit& unit, bool taken);
  void exchangeToFill(const Order& ofClass, int shortfall);

  const std::vector<Unit>* units_;
  std::vector<int> totals_;
  std::vector<int> counts_;
  std::vector<bool> taken_;
  std::vector<bool> frozen_;
};

}  // namespace poolbench

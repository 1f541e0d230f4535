#pragma once

#include <functional>

#include "core/store/store.h"

// Runs whose predictions a test dictates, so that it knows every figure that follows from them.
namespace poolbench::testing {

/// Without files. Sample i has the class i / perClass.
std::shared_ptr<Dataset> labelledDataset(const QStringList& classes, int perClass);

struct InventedRun {
  SettingValues settings{};
  /// Split s tests the samples whose index has the parity of s, and trains on the others.
  int splits = 2;
  /// Where this holds, the image is given the class after its own.
  std::function<bool(int split, int sample)> mistaken = [](int, int) { return false; };
  QString name{};
};

RunId storeInventedRun(Store& store, const std::shared_ptr<const Dataset>& dataset,
                       const InventedRun& run);

/// A finished run of two splits, with a deviation of 0.5.
RunRecord inventedRecord(RunId id, const SettingValues& settings, double mean);

}  // namespace poolbench::testing

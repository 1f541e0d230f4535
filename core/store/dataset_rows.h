#pragma once

#include "core/dataset/dataset.h"
#include "core/store/database.h"

// The tables that runs share: datasets, images, split_sets and splits.
namespace poolbench {

/// Adds the dataset unless it is there. With `relocate`, a stored one takes these paths.
std::int64_t writeDataset(Database& database, const Dataset& dataset, bool relocate);
Dataset readDataset(Database& database, std::int64_t splitSet);

/// Adds the splits unless the dataset has the same ones.
std::int64_t writeSplitSet(Database& database, std::int64_t dataset,
                           const std::vector<Split>& splits);
std::vector<Split> readSplitSet(Database& database, std::int64_t splitSet);

void removeUnusedDatasets(Database& database);

}  // namespace poolbench

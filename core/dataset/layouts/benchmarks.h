#pragma once

#include <optional>

#include "core/dataset/listing.h"

namespace poolbench {

/// The benchmark with annotation files of its own that was unpacked in `folder`, if there is one.
std::optional<Listing> listBenchmark(const QString& folder, const Job& job);

/// Marks plain class folders whose names are those of a benchmark.
void recognizeClassFolders(Dataset& dataset);

}  // namespace poolbench

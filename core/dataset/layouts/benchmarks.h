#pragma once

#include <optional>

#include "core/dataset/listing.h"

namespace poolbench {

/// The benchmark with annotation files of its own that was unpacked in `folder`, if there is one.
std::optional<Listing> listBenchmark(const QString& folder, const Job& job);

/// Marks plain class folders whose names are those of a benchmark.
void recognizeClassFolders(Dataset& dataset);

/// What the papers' figures for a benchmark rest on.
struct PaperProtocol {
  int classes = 0;
  int trainPerClass = 0;  ///< 0 where they use the given split, which has the sizes below.
  int trainImages = 0;
  int testImages = 0;
};

/// Empty for a dataset that is none of theirs.
std::optional<PaperProtocol> paperProtocolOf(const QString& benchmark);

}  // namespace poolbench

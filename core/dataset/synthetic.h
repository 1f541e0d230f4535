#pragma once

#include <QString>
#include <cstdint>

namespace poolbench {

struct SyntheticOptions {
  int classes = 6;
  int imagesPerClass = 40;
  int side = 160;
  bool colour = true;
  std::uint64_t seed = 1;
};

/// Draws scenes into `folder`, one folder a class, and marks it as synthetic. Some classes differ
/// only in where things stand. Does nothing if the folder already holds these scenes.
void writeSyntheticDataset(const QString& folder, const SyntheticOptions& options = {});

bool isSyntheticDataset(const QString& folder);

}  // namespace poolbench

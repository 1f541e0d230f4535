#pragma once

#include "core/dataset/listing.h"

namespace poolbench {

/// One folder a class, perhaps inside `train`, `val` and `test`, and inside wrapping folders.
Listing listClassFolders(const QString& folder, const Job& job);

/// The images at any depth under `folder`, relative to it. Adds what it cannot list to `skipped`.
QStringList listImages(const QString& folder, std::vector<SkippedFile>& skipped, const Job& job);

/// The start that the paths of `images` share because an archive wrapped their class folders.
QString wrappingFolders(const QStringList& images);

}  // namespace poolbench

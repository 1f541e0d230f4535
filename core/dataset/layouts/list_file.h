#pragma once

#include "core/dataset/listing.h"

namespace poolbench {

/// A CSV or TSV file of paths and labels, with optional splits, boxes and groups.
Listing listFromFile(const QString& path);

}  // namespace poolbench

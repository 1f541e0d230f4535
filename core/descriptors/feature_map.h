#pragma once

#include <array>

#include "core/descriptors/descriptors.h"
#include "core/descriptors/npy.h"

namespace poolbench {

/// In the order of the setting's words.
enum class MapAxes { ChannelsLast, ChannelsFirst };

/// Height, width and channels, whichever way they are stored. A leading axis of 1, as a batch of
/// one image has, is ignored. Throws InputError for any other shape.
std::array<std::int64_t, 3> mapShape(const NpyArray& map, MapAxes axes, const QString& path);

/// One descriptor a cell. Throws InputError if a value is not finite.
Descriptors mapDescriptors(const NpyArray& map, MapAxes axes, const QString& path);

}  // namespace poolbench

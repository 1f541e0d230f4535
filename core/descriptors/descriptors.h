#pragma once

#include <vector>

#include "core/compute/matrix.h"
#include "core/dataset/image.h"
#include "core/descriptors/patch_grid.h"
#include "core/descriptors/sift.h"

namespace poolbench {

/// What a channel describes. Model files store these numbers.
enum class Channel {
  Sift,
  Lcs,
  GreyLcs,  ///< LCS without the two planes that would only repeat the first.
  Maps,     ///< Read from files instead of computed.
};

/// Windows may be split into groups, each of which is then a channel of its own.
struct ChannelId {
  Channel kind = Channel::Sift;
  int group = 0;
};

struct DescriptorOptions {
  std::vector<int> windows;
  int stride = 0;
  SiftOptions sift{};
  int views = 1;  ///< 2 adds the mirror image; 8, every turn and flip. See PatchGrid::view.

  std::vector<PatchGrid> grids(QSize picture) const;
};

/// One row a patch, grid after grid.
struct Descriptors {
  std::vector<PatchGrid> grids;
  Matrix values;
};

/// For the channels that are computed from a picture.
int descriptorLength(Channel channel);
Descriptors describe(const Picture& picture, Channel channel, const DescriptorOptions& options);

/// Each patch's centre, from -0.5 to 0.5 across and down.
Matrix patchPositions(const std::vector<PatchGrid>& grids);

}  // namespace poolbench

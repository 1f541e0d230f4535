#include "core/descriptors/descriptors.h"

#include "core/descriptors/lcs.h"

namespace poolbench {

std::vector<PatchGrid> DescriptorOptions::grids(QSize picture) const {
  std::vector<PatchGrid> all;
  all.reserve(windows.size());
  for (const int window : windows) all.push_back(PatchGrid::dense(picture, window, stride));
  return all;
}

int descriptorLength(Channel channel) {
  if (channel == Channel::Sift) return kSiftLength;
  return kLcsLengthPerPlane * (channel == Channel::Lcs ? 3 : 1);
}

Descriptors describe(const Picture& picture, Channel channel, const DescriptorOptions& options) {
  const bool colour = picture.planes.size() == 3;
  const std::vector<float> luma =
      colour && channel != Channel::Lcs ? picture.grey() : std::vector<float>();
  const std::vector<float>& grey = luma.empty() ? picture.planes[0] : luma;
  std::vector<const float*> planes(channel == Channel::Lcs ? 3 : 1, grey.data());
  for (std::size_t plane = 1; colour && plane < planes.size(); ++plane) {
    planes[plane] = picture.planes[plane].data();
  }

  Descriptors described{options.grids({picture.width, picture.height}), {}};
  described.values.resize(patchCount(described.grids), descriptorLength(channel));
  float* next = described.values.data();
  for (const PatchGrid& grid : described.grids) {
    if (channel == Channel::Sift) {
      denseSift(grey, grid, options.sift, next);
    } else {
      localColourStatistics(planes, grid, next);
    }
    next += grid.count() * described.values.cols();
  }
  return described;
}

Matrix patchPositions(const std::vector<PatchGrid>& grids) {
  Matrix positions(patchCount(grids), 2);
  float* next = positions.data();
  for (const PatchGrid& grid : grids) {
    for (int row = 0; row < grid.rows; ++row) {
      for (int column = 0; column < grid.columns; ++column) {
        *next++ = grid.centre(column) / (2.0F * grid.picture.width()) - 0.5F;
        *next++ = grid.centre(row) / (2.0F * grid.picture.height()) - 0.5F;
      }
    }
  }
  return positions;
}

}  // namespace poolbench

#include "core/descriptors/descriptors.h"

#include <utility>

#include "core/descriptors/lcs.h"

namespace poolbench {
namespace {

std::vector<float> viewOf(const std::vector<float>& plane, const Picture& picture, int view) {
  const Eigen::Map<const Matrix> upright(plane.data(), picture.height, picture.width);
  Matrix turned = (view & 4) != 0 ? Matrix(upright.transpose()) : Matrix(upright);
  if ((view & 1) != 0) turned.rowwise().reverseInPlace();
  if ((view & 2) != 0) turned.colwise().reverseInPlace();
  return {turned.data(), turned.data() + turned.size()};
}

}  // namespace

std::vector<PatchGrid> DescriptorOptions::grids(QSize picture) const {
  std::vector<PatchGrid> all;
  for (int view = 0; view < views; ++view) {
    for (const int window : windows) {
      all.push_back(
          PatchGrid::dense((view & 4) != 0 ? picture.transposed() : picture, window, stride));
      all.back().view = view;
    }
  }
  return all;
}

int descriptorLength(Channel channel) {
  if (channel == Channel::Sift) return kSiftLength;
  return kLcsLengthPerPlane * (channel == Channel::Lcs ? 3 : 1);
}

Descriptors describe(const Picture& picture, Channel channel, const DescriptorOptions& options) {
  std::vector<std::vector<float>> luma;
  if (channel != Channel::Lcs && picture.planes.size() == 3) luma.push_back(picture.grey());
  const auto& upright = luma.empty() ? picture.planes : luma;
  Descriptors described{options.grids({picture.width, picture.height}), {}};
  described.values.resize(patchCount(described.grids), descriptorLength(channel));
  float* next = described.values.data();
  std::vector<std::vector<float>> turned(upright.size());
  int view = 0;
  for (const PatchGrid& grid : described.grids) {
    if (std::exchange(view, grid.view) != grid.view) {
      for (std::size_t plane = 0; plane < turned.size(); ++plane)
        turned[plane] = viewOf(upright[plane], picture, view);
    }
    const auto& planes = view == 0 ? upright : turned;
    if (channel == Channel::Sift) {
      denseSift(planes[0], grid, options.sift, next);
    } else {
      std::vector<const float*> colours(channel == Channel::Lcs ? 3 : 1);
      for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = planes[at % planes.size()].data();
      localColourStatistics(colours, grid, next);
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

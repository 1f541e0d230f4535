#include "core/descriptors/feature_map.h"

#include <QStringList>

#include "core/compute/errors.h"

namespace poolbench {

std::array<std::int64_t, 3> mapShape(const NpyArray& map, MapAxes axes, const QString& path) {
  std::span shape = map.shape;
  if (shape.size() == 4 && shape[0] == 1) shape = shape.subspan(1);
  if (shape.size() != 3) {
    QStringList extents;
    for (const std::int64_t extent : map.shape) extents << QString::number(extent);
    throw InputError(
        Text::tr(
            "%1 has the shape (%2), but a feature map has three axes: height, width and channels.")
            .arg(path, extents.join(", ")));
  }
  if (axes == MapAxes::ChannelsLast) return {shape[0], shape[1], shape[2]};
  return {shape[1], shape[2], shape[0]};
}

Descriptors mapDescriptors(const NpyArray& map, MapAxes axes, const QString& path) {
  constexpr float kLargestValue = 1e12F;  // Squares and their sums must stay finite too.
  const auto [height, width, channels] = mapShape(map, axes, path);
  if (height * width > kMaxPatches) {
    throw InputError(Text::tr("%1 has %2 cells, and the limit is %3.")
                         .arg(path, QString::number(height * width), QString::number(kMaxPatches)));
  }
  Descriptors descriptors{{PatchGrid::ofMap(QSize(width, height))}, {}};
  if (axes == MapAxes::ChannelsLast) {
    descriptors.values = Eigen::Map<const Matrix>(map.values.data(), height * width, channels);
  } else {
    descriptors.values =
        Eigen::Map<const Matrix>(map.values.data(), channels, height * width).transpose();
  }
  if (!(descriptors.values.array().abs() <= kLargestValue).all()) {
    throw InputError(Text::tr("%1 holds NaN, infinity or a value beyond 1e12.").arg(path));
  }
  return descriptors;
}

}  // namespace poolbench

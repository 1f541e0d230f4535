#include "core/dataset/image.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/compute/errors.h"
#include "core/dataset/files.h"
#include "core/dataset/raster.h"

namespace poolbench {
namespace {

cv::Mat viewOfPlane(const std::vector<float>& plane, int width, int height) {
  return {height, width, CV_32F, const_cast<float*>(plane.data())};
}

/// `region` within planes that may have been reduced.
cv::Rect regionInPlanes(const Raster& raster, const QRect& region) {
  const cv::Mat& plane = raster.planes.front();
  // The last reduced pixel may stand for less than a whole block, so the ratio is rounded.
  const double reduction =
      std::round(1.0 * (raster.size.width() + raster.size.height()) / (plane.cols + plane.rows));
  const auto span = [&](int from, int length, int limit) {
    const int start = std::min(qRound(from / reduction), limit - 1);
    return cv::Range(start, std::clamp(qRound((from + length) / reduction), start + 1, limit));
  };
  const cv::Range x = span(region.x(), region.width(), plane.cols);
  const cv::Range y = span(region.y(), region.height(), plane.rows);
  return {x.start, y.start, x.size(), y.size()};
}

Picture pictureOf(const Raster& raster, const ReadOptions& options) {
  const QSize size = pictureSize(raster.size, options);
  const cv::Rect region = regionInPlanes(raster, pictureRegion(raster.size, options));
  const bool deep = raster.planes.front().depth() == CV_16U;
  const int white = !deep ? 255 : options.whiteLevel > 0 ? options.whiteLevel : raster.whiteLevel();
  const bool resized = region.size() != cv::Size(size.width(), size.height());
  const bool enlarged = size.width() > region.width || size.height() > region.height;
  cv::Mat opacity;
  if (!raster.alpha.empty()) {
    raster.alpha(region).convertTo(opacity, CV_32F, 1.0 / fullScale(raster.alpha));
  }

  Picture picture{size.width(), size.height(), {}};
  cv::Mat unscaled;
  for (const cv::Mat& plane : raster.planes) {
    picture.planes.emplace_back(static_cast<std::size_t>(size.width()) * size.height());
    cv::Mat result = viewOfPlane(picture.planes.back(), size.width(), size.height());
    cv::Mat& values = resized ? unscaled : result;
    plane(region).convertTo(values, CV_32F, 1.0 / white);
    if (!opacity.empty()) {
      cv::multiply(values - 1, opacity, values);
      values += 1;
    }
    if (resized) {
      cv::resize(values, result, result.size(), 0, 0, enlarged ? cv::INTER_CUBIC : cv::INTER_AREA);
    }
    if (enlarged) cv::threshold(result, result, 0, 0, cv::THRESH_TOZERO);
    cv::threshold(result, result, 1, 0, cv::THRESH_TRUNC);
  }
  return picture;
}

}  // namespace

std::vector<float> Picture::grey() const {
  if (planes.size() == 1) return planes.front();
  std::vector<float> luma(planes.front().size());
  const auto view = [&](const std::vector<float>& plane) {
    return viewOfPlane(plane, width, height);
  };
  cv::Mat sum = view(luma);
  cv::addWeighted(view(planes[0]), 0.299, view(planes[1]), 0.587, 0, sum);
  cv::scaleAdd(view(planes[2]), 0.114, sum, sum);
  return luma;
}

QImage Picture::toImage() const {
  if (planes.empty()) return {};
  std::vector<cv::Mat> bytes(planes.size());
  for (std::size_t plane = 0; plane < planes.size(); ++plane) {
    viewOfPlane(planes[plane], width, height).convertTo(bytes[plane], CV_8U, 255);
  }
  QImage image(width, height,
               bytes.size() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
  cv::Mat view(height, width, CV_8UC(static_cast<int>(bytes.size())), image.bits(),
               image.bytesPerLine());
  cv::merge(bytes, view);
  return image;
}

QRect pictureRegion(QSize original, const ReadOptions& options) {
  const QRect whole({0, 0}, original);
  const QRect region = options.crop ? (*options.crop & whole).toAlignedRect() & whole : whole;
  return region.isEmpty() ? whole : region;
}

QSize pictureSize(QSize original, const ReadOptions& options) {
  const QSize size = pictureRegion(original, options).size();
  const int longer = std::max(size.width(), size.height());
  if (options.side <= 0 || longer <= 0 || (longer < options.side && !options.enlarge)) return size;
  const double scale = static_cast<double>(options.side) / longer;
  return {std::max(1, qRound(size.width() * scale)), std::max(1, qRound(size.height() * scale))};
}

Picture readPicture(const QString& path, const ReadOptions& options) {
  const auto reduction = [&](QSize size) {
    // Resizing by a factor near 1 would blur, so some is left to do.
    constexpr double kHeadroom = 1.25;
    const QRect region = pictureRegion(size, options);
    const int longer = std::max(region.width(), region.height());
    return options.side > 0 ? longer / (kHeadroom * options.side) : 1;
  };
  try {
    const QByteArray bytes = readWholeFile(path, kMaxImageFileBytes);
    if (options.content && Digest::of(bytes) != options.content) {
      throw InputError(Text::tr("it has changed since the dataset was opened."));
    }
    return pictureOf(decodeRaster(bytes, reduction), options);
  } catch (const InputError& cause) {
    throw readError(path, cause.message());
  }
}

}  // namespace poolbench

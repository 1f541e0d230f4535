#include "core/dataset/raster.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <mutex>
#include <opencv2/core.hpp>

#include "core/compute/errors.h"
#include "core/dataset/image.h"
#include "core/dataset/image_formats.h"

namespace poolbench {
namespace {

StoredPixels decodeStored(const QByteArray& bytes, const Reduction& reduction) {
  if (bytes.isEmpty()) throw InputError(Text::tr("the file is empty"));
  const QByteArray format = formatFromSignature(bytes);
  if (format == "jpeg") return decodeJpeg(bytes, reduction);
  if (format == "png") return decodePng(bytes);
  StoredPixels deep;
  if (format == "pgm" || format == "ppm") deep = decodeDeepNetpbm(bytes);
  if (format == "tiff") deep = decodeDeepTiff(bytes);
  return deep.samples.empty() ? decodeWithQt(bytes, format) : deep;
}

cv::Mat turnUpright(cv::Mat plane, int orientation) {
  if (orientation > 4) plane = plane.t();
  // cv::flip's codes: left to right, both ways, top to bottom.
  constexpr std::array kFlips{1, -1, 0};
  if (const int flip = (orientation - 1) % 4; flip > 0) cv::flip(plane, plane, kFlips.at(flip - 1));
  return plane;
}

bool samePlane(const cv::Mat& first, const cv::Mat& second) {
  return std::memcmp(first.data, second.data, first.total() * first.elemSize()) == 0;
}

}  // namespace

int Raster::whiteLevel() const {
  if (planes.front().depth() == CV_8U) return 0;
  double brightest = 0;
  for (const cv::Mat& plane : planes)
    brightest = std::max(brightest, cv::norm(plane, cv::NORM_INF));
  int level = 255;
  while (level < brightest) level = level * 4 + 3;
  return level;
}

Raster decodeRaster(const QByteArray& bytes, const Reduction& reduction) {
  static std::once_flag configured;
  std::call_once(configured, [] { cv::setNumThreads(0); });

  StoredPixels stored = decodeStored(bytes, reduction);
  Raster raster{{stored.samples}, {}, stored.size};
  if (stored.samples.channels() > 1) {
    raster.planes.clear();
    cv::split(stored.samples, raster.planes);
  }
  stored.samples.release();
  for (cv::Mat& plane : raster.planes) plane = turnUpright(plane, stored.orientation);

  std::vector<cv::Mat>& planes = raster.planes;
  if (planes.size() == 4) {
    const cv::Mat alpha = planes.back();
    planes.pop_back();
    double faintest = 0;
    cv::minMaxLoc(alpha, &faintest);
    if (faintest < fullScale(alpha)) {
      raster.alpha = alpha;
      // What nobody can see must not decide whether two pictures are equal, grey or bright.
      const cv::Mat hidden = alpha == 0;
      for (cv::Mat& plane : planes) plane.setTo(0, hidden);
    }
  }
  if (planes.size() == 3 && samePlane(planes[0], planes[1]) && samePlane(planes[0], planes[2])) {
    planes.resize(1);
  }
  return raster;
}

void applyBlackInk(std::vector<cv::Mat>& planes) {
  const cv::Mat black = planes.back();
  planes.pop_back();
  for (cv::Mat& plane : planes) cv::multiply(plane, black, plane, 1.0 / fullScale(black));
}

void requireWithinPixelLimit(QSize size) {
  if (qint64{size.width()} * size.height() > kMaxImagePixels) {
    throw InputError(Text::tr("its %1 x %2 pixels exceed the limit of %3 megapixels")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(kMaxImagePixels / 1'000'000));
  }
}

void throwIncompleteImage() { throw InputError(Text::tr("the image is cut short or damaged")); }

}  // namespace poolbench

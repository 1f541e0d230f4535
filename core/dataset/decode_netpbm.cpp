#include <QtEndian>
#include <algorithm>
#include <charconv>

#include "core/dataset/raster.h"

namespace poolbench {

StoredPixels decodeDeepNetpbm(const QByteArray& bytes) {
  const char* next = bytes.constData() + 2;
  const char* const end = bytes.constData() + bytes.size();
  const auto number = [&] {
    while (next < end && (*next == '#' || QChar::isSpace(static_cast<uchar>(*next)))) {
      next = *next == '#' ? std::find(next, end, '\n') : next + 1;
    }
    int value = -1;
    next = std::from_chars(next, end, value).ptr;
    if (value < 0) throwIncompleteImage();
    return value;
  };
  const int width = number();
  const int height = number();
  const int top = number();
  if (top < 256) return {};
  requireWithinPixelLimit({width, height});

  const int channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
  const qint64 count = qint64{width} * height * channels;
  if (count == 0 || top > 65535 || end - next < 2 * count) throwIncompleteImage();
  cv::Mat samples(height, width, CV_16UC(channels));
  if (bytes[1] < '4') {
    std::generate_n(samples.ptr<quint16>(), count, number);
  } else {
    if (end - next == 2 * count) throwIncompleteImage();
    qFromBigEndian<quint16>(next + 1, count, samples.data);
  }
  samples.convertTo(samples, CV_16U, 65535.0 / top);
  return {samples, {width, height}};
}

}  // namespace poolbench

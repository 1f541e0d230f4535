#include <QBuffer>
#include <QImageReader>
#include <QSysInfo>
#include <mutex>
#include <opencv2/imgproc.hpp>

#include "core/compute/errors.h"
#include "core/dataset/image.h"
#include "core/dataset/image_formats.h"
#include "core/dataset/raster.h"

namespace poolbench {
namespace {

/// Notices a decoder that runs out of bytes: some return part of a picture and no error.
class WatchedBuffer : public QBuffer {
 public:
  bool readShort = false;
  bool readNothing = false;

 protected:
  qint64 readData(char* data, qint64 wanted) override {
    const qint64 count = QBuffer::readData(data, wanted);
    readShort |= count < wanted;
    readNothing |= count <= 0 && wanted > 0;
    return count;
  }
};

cv::Mat viewOf(const QImage& image, int type) {
  return {image.height(), image.width(), type, const_cast<uchar*>(image.constBits()),
          static_cast<std::size_t>(image.bytesPerLine())};
}

cv::Mat samplesOf(const QImage& image) {
  const auto as = [&](QImage::Format format, int type) {
    return viewOf(image.convertToFormat(format), type).clone();
  };
  if (image.format() == QImage::Format_Grayscale8) return as(image.format(), CV_8UC1);
  if (image.format() == QImage::Format_Grayscale16) return as(image.format(), CV_16UC1);
  if (image.depth() > 32) return as(QImage::Format_RGBA64, CV_16UC4);
  if (QSysInfo::ByteOrder == QSysInfo::BigEndian) return as(QImage::Format_RGBA8888, CV_8UC4);
  // Most decoders give one of these two formats, so Qt converts nothing and starts no threads.
  const bool alpha = image.hasAlphaChannel();
  const QImage bgra = image.convertToFormat(alpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
  cv::Mat samples;
  cv::cvtColor(viewOf(bgra, CV_8UC4), samples, alpha ? cv::COLOR_BGRA2RGBA : cv::COLOR_BGRA2RGB);
  return samples;
}

}  // namespace

StoredPixels decodeWithQt(const QByteArray& bytes, const QByteArray& format) {
  static std::once_flag raised;
  std::call_once(raised, [] { QImageReader::setAllocationLimit((kMaxImagePixels * 8 >> 20) + 1); });

  WatchedBuffer buffer;
  buffer.setData(bytes);
  buffer.open(QIODevice::ReadOnly);
  // Naming the format spares a probe of every plugin, which Qt makes under a global lock.
  QImageReader reader(&buffer, format);
  reader.setDecideFormatFromContent(format.isEmpty());
  reader.setAutoDetectImageFormat(format.isEmpty());
  reader.setAutoTransform(true);
  if (format.isEmpty()) {
    const QByteArray found = reader.format();
    // Drawings need fonts, and the icon plugins claim files that are none.
    if (found.isEmpty() || QByteArrayList{"svg", "svgz", "pdf", "ico", "cur"}.contains(found)) {
      throw InputError(Text::tr("it is not an image in a format that can be read"));
    }
  }
  if (const QSize size = reader.size(); size.isValid()) requireWithinPixelLimit(size);
  buffer.readShort = buffer.readNothing = false;  // Finding a GIF's size scans to its end.
  const QImage image = reader.read();
  if (reader.error() == QImageReader::UnsupportedFormatError && image.isNull()) {
    throw InputError(Text::tr("Qt's plugin for %1 images is not installed").arg(format));
  }
  const bool starved = format == "gif" ? buffer.readNothing
                                       : (format == "bmp" || format.isEmpty()) && buffer.readShort;
  if (image.isNull() || starved) throwIncompleteImage();
  requireWithinPixelLimit(image.size());
  const int orientation = exifOrientation(exifChunk(bytes, format));
  return {samplesOf(image), uprightSize(image.size(), orientation), orientation};
}

}  // namespace poolbench

#include <tiffio.h>

#include <QFloat16>
#include <algorithm>
#include <cstring>
#include <memory>
#include <mutex>
#include <opencv2/core.hpp>

#include "core/compute/errors.h"
#include "core/dataset/raster.h"

namespace poolbench {
namespace {

class DeepTiff {
 public:
  explicit DeepTiff(const QByteArray& bytes) : bytes_(bytes) {
    const auto read = [](thandle_t handle, void* data, tmsize_t wanted) -> tmsize_t {
      DeepTiff& self = of(handle);
      const toff_t size = self.bytes_.size();
      const toff_t start = std::min(self.position_, size);
      const toff_t count = std::min<toff_t>(wanted, size - start);
      std::memcpy(data, self.bytes_.constData() + start, count);
      self.position_ += count;
      return count;
    };
    const auto size = [](thandle_t handle) -> toff_t { return of(handle).bytes_.size(); };
    const auto seek = [](thandle_t handle, toff_t offset, int from) {
      DeepTiff& self = of(handle);
      if (from != SEEK_SET) offset += from == SEEK_CUR ? self.position_ : self.bytes_.size();
      return self.position_ = offset;
    };
    tiff_.reset(TIFFClientOpen(
        "image", "rm", this, read, read, seek, [](thandle_t) { return 0; }, size, nullptr,
        nullptr));
    if (!tiff_) throwIncompleteImage();
    bits_ = field(TIFFTAG_BITSPERSAMPLE);
    format_ = field(TIFFTAG_SAMPLEFORMAT);
  }
  Q_DISABLE_COPY_MOVE(DeepTiff)

  StoredPixels decode() {
    if (bits_ <= 8) return {};
    const int photometric = field(TIFFTAG_PHOTOMETRIC);
    const int colours = photometric == PHOTOMETRIC_RGB         ? 3
                        : photometric == PHOTOMETRIC_SEPARATED ? 4
                                                               : 1;
    const int samples = field(TIFFTAG_SAMPLESPERPIXEL);
    const bool readable = format_ == SAMPLEFORMAT_IEEEFP ? bits_ == 16 || bits_ == 32 : bits_ <= 16;
    if (!readable || (colours == 1 && photometric > PHOTOMETRIC_MINISBLACK) || samples < colours ||
        samples > colours + 1) {
      throw InputError(Text::tr("TIFF with %1 samples of %2 bits in this form cannot be read")
                           .arg(samples)
                           .arg(bits_));
    }
    const QSize size(field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                     field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    if (size.isEmpty()) throwIncompleteImage();
    requireWithinPixelLimit(size);

    std::vector<cv::Mat> planes;
    if (field(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {
      for (int plane = 0; plane < samples; ++plane) planes.push_back(readPlane(size, plane, 1));
    } else {
      cv::split(readPlane(size, 0, samples), planes);
    }
    const int orientation = std::clamp<int>(field(TIFFTAG_ORIENTATION), 1, 8);
    return {interleave(planes, photometric, colours), uprightSize(size, orientation), orientation};
  }

 private:
  static DeepTiff& of(thandle_t handle) { return *static_cast<DeepTiff*>(handle); }

  template <class Value = std::uint16_t>
  Value field(std::uint32_t tag) const {
    Value value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  quint16 sampleAt(const uchar* row, qsizetype index) const {
    if (format_ == SAMPLEFORMAT_IEEEFP) {
      const float value = bits_ == 32 ? reinterpret_cast<const float*>(row)[index]
                                      : float{reinterpret_cast<const qfloat16*>(row)[index]};
      if (value >= -0.01F && value <= 1.01F) return qRound(std::clamp(value, 0.F, 1.F) * 65535);
      throw InputError(Text::tr("its floating-point samples lie outside 0 to 1"));
    }
    quint32 value = 0;
    if (bits_ == 16) {
      value = reinterpret_cast<const quint16*>(row)[index];
    } else {
      const uchar* first = row + index * bits_ / 8;
      value = (first[0] << 16 | first[1] << 8 | first[2]) >> (24 - bits_ - index * bits_ % 8);
    }
    const quint32 top = (1U << bits_) - 1;
    value &= top;
    if (format_ == SAMPLEFORMAT_INT && value > top / 2) {
      throw InputError(Text::tr("it has negative samples"));
    }
    return bits_ == 16 ? value : value * 65535 / top;
  }

  /// A strip is read as a tile as wide as the image.
  cv::Mat readPlane(QSize size, int plane, int samples) {
    TIFF* const tiff = tiff_.get();
    const bool tiled = TIFFIsTiled(tiff);
    const QSize block(
        tiled ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : size.width(),
        tiled ? field<std::uint32_t>(TIFFTAG_TILELENGTH)
              : std::min<qint64>(field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), size.height()));
    if (block.isEmpty()) throwIncompleteImage();
    requireWithinPixelLimit(block);
    const qsizetype rowBytes = (qsizetype{block.width()} * samples * bits_ + 7) / 8;
    const qsizetype blockBytes = rowBytes * block.height();
    std::vector<uchar> buffer(blockBytes + 2);  // A packed sample is read as three bytes.
    cv::Mat pixels(size.height(), size.width(), CV_16UC(samples));
    for (int top = 0; top < size.height(); top += block.height()) {
      const int rows = std::min(block.height(), size.height() - top);
      for (int left = 0; left < size.width(); left += block.width()) {
        const tmsize_t count =
            tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, plane),
                                        buffer.data(), blockBytes)
                  : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), buffer.data(),
                                         blockBytes);
        if (count < rowBytes * rows) throwIncompleteImage();
        const int values = std::min(block.width(), size.width() - left) * samples;
        for (int row = 0; row < rows; ++row) {
          auto* out = pixels.ptr<quint16>(top + row, left);
          for (int at = 0; at < values; ++at) out[at] = sampleAt(&buffer[row * rowBytes], at);
        }
      }
    }
    return pixels;
  }

  /// As grey, RGB or RGBA. An extra sample that is not marked as alpha is dropped.
  cv::Mat interleave(std::vector<cv::Mat>& planes, int photometric, int colours) const {
    std::uint16_t extras = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetFieldDefaulted(tiff_.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    const int extra =
        extras > 0 && std::ssize(planes) > colours ? kinds[0] : EXTRASAMPLE_UNSPECIFIED;
    const cv::Mat alpha = planes.back();
    planes.resize(colours);
    for (cv::Mat& plane : planes) {
      if (extra == EXTRASAMPLE_ASSOCALPHA) cv::divide(plane, alpha, plane, 65535);
      if (photometric == PHOTOMETRIC_MINISWHITE || colours == 4) cv::bitwise_not(plane, plane);
    }
    if (colours == 4) applyBlackInk(planes);
    if (extra != EXTRASAMPLE_UNSPECIFIED) {
      planes.resize(3, cv::Mat(planes.front()));
      planes.push_back(alpha);
    }
    cv::Mat pixels;
    cv::merge(planes, pixels);
    return pixels;
  }

  QByteArray bytes_;
  toff_t position_ = 0;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
  int bits_ = 0;
  int format_ = 0;
};

}  // namespace

StoredPixels decodeDeepTiff(const QByteArray& bytes) {
  // libtiff would print its remarks, and not say of which file.
  static std::once_flag silenced;
  std::call_once(silenced, [] {
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
  });
  return DeepTiff(bytes).decode();
}

}  // namespace poolbench

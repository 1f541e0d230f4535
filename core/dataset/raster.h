#pragma once

#include <QByteArray>
#include <QSize>
#include <functional>
#include <opencv2/core/mat.hpp>
#include <vector>

// Decoding, for this folder alone. Each function throws InputError with the cause but no file name.
namespace poolbench {

inline constexpr qint64 kMaxImageFileBytes = qint64{2} << 30;

/// A file's upright samples, in 8 or 16 bits.
struct Raster {
  std::vector<cv::Mat> planes;  ///< One if every pixel is grey, else red, green and blue.
  cv::Mat alpha;                ///< Empty if opaque.
  QSize size;                   ///< Of the whole picture: a reduced JPEG's planes are smaller.

  /// The top of the smallest usual bit depth that holds its 16-bit samples; 0 for 8-bit ones.
  int whiteLevel() const;
};

/// By how much a picture of this upright size may be reduced while it is decoded.
using Reduction = std::function<double(QSize)>;

Raster decodeRaster(const QByteArray& bytes, const Reduction& reduction);

/// Interleaved samples as a decoder leaves them: grey, RGB or RGBA.
struct StoredPixels {
  cv::Mat samples;
  QSize size;  ///< Upright, and not reduced.
  int orientation = 1;
};

StoredPixels decodeJpeg(const QByteArray& bytes, const Reduction& reduction);
StoredPixels decodePng(const QByteArray& bytes);
StoredPixels decodeWithQt(const QByteArray& bytes, const QByteArray& format);
/// Empty unless this is a PGM or PPM file of more than 8 bits, which Qt would cut to 8.
StoredPixels decodeDeepNetpbm(const QByteArray& bytes);
/// Empty unless this TIFF has more than 8 bits a sample. Qt misreads or refuses many such files.
StoredPixels decodeDeepTiff(const QByteArray& bytes);

/// Turns the light that cyan, magenta, yellow and black leave into red, green and blue.
void applyBlackInk(std::vector<cv::Mat>& planes);

void requireWithinPixelLimit(QSize size);
[[noreturn]] void throwIncompleteImage();

inline int fullScale(const cv::Mat& samples) { return samples.depth() == CV_8U ? 255 : 65535; }

inline QSize uprightSize(QSize stored, int orientation) {
  return orientation > 4 ? stored.transposed() : stored;
}

}  // namespace poolbench

// libpng is called directly because Qt lets it print to stderr, without the file's name.
#include <png.h>

#include <QSysInfo>
#include <opencv2/core.hpp>

#include "core/dataset/image_formats.h"
#include "core/dataset/raster.h"

namespace poolbench {
namespace {

class PngDecoder {
 public:
  explicit PngDecoder(QByteArrayView bytes)
      : unread_(bytes),
        png_(png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp png, png_const_charp /*error*/) { png_longjmp(png, 1); },
            [](png_structp /*png*/, png_const_charp /*warning*/) {})),
        info_(png_create_info_struct(png_)) {}
  Q_DISABLE_COPY_MOVE(PngDecoder)
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  /// Grey, RGB or RGBA, in 8 or 16 bits.
  cv::Mat decode() {
    if (!info_) throw std::bad_alloc();
    guarded([&] {
      png_set_read_fn(png_, this, readBytes);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Some writers understate the window that they compressed with.
      png_set_option(png_, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
      png_read_info(png_, info_);
    });
    const QSize size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    requireWithinPixelLimit(size);
    guarded([&] {
      png_set_expand(png_);
      if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) != 0 ||
          png_get_valid(png_, info_, PNG_INFO_tRNS) != 0) {
        png_set_gray_to_rgb(png_);
      }
      if (QSysInfo::ByteOrder == QSysInfo::LittleEndian) png_set_swap(png_);
      png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    const int depth = png_get_bit_depth(png_, info_) == 16 ? CV_16U : CV_8U;
    cv::Mat samples(size.height(), size.width(), CV_MAKETYPE(depth, png_get_channels(png_, info_)));
    std::vector<png_bytep> rows(samples.rows);
    for (int row = 0; row < samples.rows; ++row) rows[row] = samples.ptr(row);
    guarded([&] { png_read_image(png_, rows.data()); });
    return samples;
  }

 private:
  static void readBytes(png_structp png, png_bytep out, std::size_t count) {
    QByteArrayView& unread = static_cast<PngDecoder*>(png_get_io_ptr(png))->unread_;
    if (count > static_cast<std::size_t>(unread.size())) png_error(png, "cut short");
    std::copy_n(unread.data(), count, out);
    unread = unread.sliced(static_cast<qsizetype>(count));
  }

  /// A failure jumps out of `calls`, which therefore must hold nothing with a destructor.
  void guarded(const std::function<void()>& calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) throwIncompleteImage();
    calls();
  }

  QByteArrayView unread_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

StoredPixels decodePng(const QByteArray& bytes) {
  const cv::Mat samples = PngDecoder(bytes).decode();
  const int orientation = exifOrientation(exifChunk(bytes, "png"));
  return {samples, uprightSize({samples.cols, samples.rows}, orientation), orientation};
}

}  // namespace poolbench

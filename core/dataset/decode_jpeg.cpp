// libjpeg is called directly because Qt neither reports a truncated file nor reduces exactly.
#include <csetjmp>
#include <cstdio>
#include <opencv2/core.hpp>

// These need <cstdio> before them.
#include <jerror.h>
#include <jpeglib.h>

#include "core/compute/errors.h"
#include "core/dataset/image_formats.h"
#include "core/dataset/raster.h"

namespace poolbench {
namespace {

class JpegDecoder {
 public:
  JpegDecoder() {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = [](j_common_ptr info) { std::longjmp(of(info).failure_, 1); };
    errors_.emit_message = [](j_common_ptr info, int level) {
      if (level < 0 && of(info).losesPixels(info->err->msg_code)) info->err->error_exit(info);
    };
  }
  Q_DISABLE_COPY_MOVE(JpegDecoder)
  ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

  StoredPixels decode(const QByteArray& bytes, const Reduction& reduction) {
    guarded([&] {
      jpeg_create_decompress(&info_);
      jpeg_mem_src(&info_, reinterpret_cast<const uchar*>(bytes.constData()), bytes.size());
      jpeg_save_markers(&info_, JPEG_APP0 + 1, 0xffff);
      jpeg_read_header(&info_, TRUE);
      endMarksLastPixel_ = jpeg_has_multiple_scans(&info_) || info_.arith_code;
    });
    StoredPixels stored;
    stored.orientation = orientation();
    stored.size = uprightSize(QSize(info_.image_width, info_.image_height), stored.orientation);
    requireWithinPixelLimit(stored.size);
    const double allowed = reduction(stored.size);
    info_.scale_num = info_.scale_denom = 1;
    while (info_.scale_denom < 8 && 2 * info_.scale_denom <= allowed) info_.scale_denom *= 2;

    guarded([&] { jpeg_start_decompress(&info_); });
    stored.samples.create(info_.output_height, info_.output_width, CV_8UC(info_.output_components));
    std::vector<JSAMPROW> rows(stored.samples.rows);
    for (int row = 0; row < stored.samples.rows; ++row) rows[row] = stored.samples.ptr(row);
    guarded([&] {
      while (info_.output_scanline < rows.size()) {
        jpeg_read_scanlines(&info_, &rows[info_.output_scanline],
                            rows.size() - info_.output_scanline);
      }
    });
    if (info_.output_components == 4) stored.samples = inksToRgb(stored.samples);
    return stored;
  }

 private:
  static JpegDecoder& of(j_common_ptr info) {
    return *static_cast<JpegDecoder*>(info->client_data);
  }

  /// A failure jumps out of `calls`, which therefore must hold nothing with a destructor.
  void guarded(const std::function<void()>& calls) {
    if (setjmp(failure_) == 0) return calls();
    if (errors_.msg_code == JERR_BAD_PRECISION || errors_.msg_code == JERR_SOF_UNSUPPORTED) {
      throw InputError(Text::tr("12-bit and lossless JPEG cannot be read"));
    }
    throwIncompleteImage();
  }

  bool losesPixels(int warning) const {
    return warning == JWRN_HIT_MARKER || warning == JWRN_HUFF_BAD_CODE ||
           warning == JWRN_MUST_RESYNC || (warning == JWRN_JPEG_EOF && endMarksLastPixel_);
  }

  int orientation() const {
    for (jpeg_saved_marker_ptr marker = info_.marker_list; marker; marker = marker->next) {
      const QByteArrayView block(marker->data, marker->data_length);
      if (block.startsWith("Exif")) return exifOrientation(block);
    }
    return 1;
  }

  cv::Mat inksToRgb(cv::Mat& inks) const {
    // Adobe's files hold the light that each ink leaves; others hold the ink.
    if (!info_.saw_Adobe_marker) cv::bitwise_not(inks, inks);
    std::vector<cv::Mat> light;
    cv::split(inks, light);
    applyBlackInk(light);
    cv::Mat rgb;
    cv::merge(light, rgb);
    return rgb;
  }

  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf failure_{};
  /// A file of one Huffman scan that lacks only its end marker has lost nothing.
  bool endMarksLastPixel_ = true;
};

}  // namespace

StoredPixels decodeJpeg(const QByteArray& bytes, const Reduction& reduction) {
  StoredPixels stored = JpegDecoder().decode(bytes, reduction);
  if (stored.samples.channels() != 1 && stored.samples.channels() != 3) throwIncompleteImage();
  return stored;
}

}  // namespace poolbench

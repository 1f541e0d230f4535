#include "core/dataset/image_formats.h"

#include <QSet>
#include <QtEndian>
#include <array>
#include <string_view>

#include "core/compute/errors.h"
#include "core/dataset/files.h"

namespace poolbench {

QByteArray formatFromSignature(const QByteArray& bytes) {
  const std::string_view start(bytes.constData(), bytes.size());
  const auto has = [&](std::size_t at, std::string_view mark) {
    return start.size() >= at && start.substr(at).starts_with(mark);
  };
  if (has(0, "\xff\xd8\xff")) return "jpeg";
  if (has(0, "\x89PNG")) return "png";
  if (has(0, "GIF87a") || has(0, "GIF89a")) return "gif";
  if (has(0, "RIFF") && has(8, "WEBP")) return "webp";
  if (has(0, "BM") && has(15, {"\0\0\0", 3})) return "bmp";
  if (has(0, {"II*\0", 4}) || has(0, {"MM\0*", 4}) || has(0, {"II+\0", 4}) ||
      has(0, {"MM\0+", 4})) {
    return "tiff";
  }
  if (start.size() > 3 && start[0] == 'P' && start[1] >= '1' && start[1] <= '6' &&
      QChar::isSpace(static_cast<uchar>(start[2]))) {
    return std::array{"pbm", "pgm", "ppm"}.at((start[1] - '1') % 3);
  }
  return {};
}

bool hasImageSuffix(const QString& path) {
  // Some of these cannot be read; they are here so that the user is told.
  static const QSet<QString> suffixes{"jpg", "jpeg", "jpe",  "jfif", "png", "gif", "bmp",
                                      "tif", "tiff", "webp", "pbm",  "pgm", "ppm", "pnm",
                                      "tga", "heic", "heif", "avif", "jp2", "jxl", "dng",
                                      "cr2", "cr3",  "nef",  "arw",  "dcm", "exr", "psd"};
  const qsizetype dot = path.lastIndexOf('.');
  return dot >= 0 && suffixes.contains(path.mid(dot + 1).toLower());
}

bool looksLikeImage(const QString& path) {
  if (hasImageSuffix(path)) return true;
  try {
    return !formatFromSignature(readFileStart(path, 32)).isEmpty();
  } catch (const InputError&) {
    return false;
  }
}

int exifOrientation(QByteArrayView exif) {
  constexpr qsizetype kOrientationTag = 0x112;
  constexpr int kEntryBytes = 12;
  if (exif.size() >= 6 && exif.startsWith("Exif")) exif = exif.sliced(6);
  const bool bigEndian = exif.startsWith("MM");
  const auto number = [&](qsizetype at, int width) {
    qsizetype value = 0;
    for (int byte = 0; byte < width && at + width <= exif.size(); ++byte) {
      value = value << 8 | static_cast<uchar>(exif[at + (bigEndian ? byte : width - 1 - byte)]);
    }
    return value;
  };
  const qsizetype directory = number(4, 4);
  for (qsizetype entry = 0; entry < number(directory, 2); ++entry) {
    const qsizetype at = directory + 2 + entry * kEntryBytes;
    if (number(at, 2) != kOrientationTag) continue;
    const qsizetype orientation = number(at + 8, number(at + 2, 2) == 4 ? 4 : 2);
    return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
  }
  return 1;
}

QByteArrayView exifChunk(const QByteArray& bytes, const QByteArray& format) {
  const bool png = format == "png";
  if (!png && format != "webp") return {};
  for (qsizetype at = png ? 8 : 12; at + 8 <= bytes.size();) {
    const char* chunk = bytes.constData() + at;
    const qsizetype length =
        png ? qFromBigEndian<quint32>(chunk) : qFromLittleEndian<quint32>(chunk + 4);
    if (at + 8 + length > bytes.size()) break;
    if (qstrnicmp(chunk + (png ? 4 : 0), "exif", 4) == 0) return {chunk + 8, length};
    at += 8 + length + (png ? 4 : length % 2);
  }
  return {};
}

}  // namespace poolbench

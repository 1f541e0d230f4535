#pragma once

#include <QByteArray>
#include <QString>

namespace poolbench {

/// Qt's name for the format that a file's first bytes announce; empty if they announce none.
QByteArray formatFromSignature(const QByteArray& bytes);

bool hasImageSuffix(const QString& path);

/// Whether the file is named as an image or starts as one. Only these are read, or reported.
bool looksLikeImage(const QString& path);

/// The orientation from 1 (upright) to 8 in an Exif block.
int exifOrientation(QByteArrayView exif);

/// The Exif block of a PNG or WebP file, which Qt does not read; else empty.
QByteArrayView exifChunk(const QByteArray& bytes, const QByteArray& format);

}  // namespace poolbench

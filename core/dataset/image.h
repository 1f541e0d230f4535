#pragma once

#include <QImage>
#include <QRectF>
#include <optional>
#include <vector>

#include "core/cache/digest.h"

namespace poolbench {

inline constexpr qint64 kMaxImagePixels = 200'000'000;

struct ReadOptions {
  int side = 0;         ///< The longer side to scale to; 0 keeps the size.
  bool enlarge = true;  ///< Whether smaller pictures are scaled up to `side`.
  std::optional<QRectF> crop{};
  int whiteLevel = 0;  ///< For more than 8 bits a sample; 0 judges by this image alone.
  std::optional<Digest> content{};  ///< If given, a file with other content is refused.
};

/// An upright, opaque picture with values from 0 to 1.
struct Picture {
  int width = 0;
  int height = 0;
  /// Row by row: one plane if every pixel is grey, else red, green and blue.
  std::vector<std::vector<float>> planes;

  /// BT.601 luma.
  std::vector<float> grey() const;
  QImage toImage() const;
};

/// The whole pixels that `readPicture` keeps of an image of this size: those that the crop
/// touches, or all if it touches none.
QRect pictureRegion(QSize original, const ReadOptions& options);

/// The size that `readPicture` gives an image of this size.
QSize pictureSize(QSize original, const ReadOptions& options);

/// The one loader, for display and for training. Throws InputError with the file and the cause.
Picture readPicture(const QString& path, const ReadOptions& options);

}  // namespace poolbench

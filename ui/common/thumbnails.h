#pragma once

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <QThreadPool>
#include <deque>

#include "core/dataset/dataset.h"
#include "core/dataset/image.h"

namespace poolbench {

/// Small pictures, decoded in the background by the loader that training uses.
///
/// Ask while painting, and repaint on `loaded`. The latest requests are served first and old ones
/// are dropped, so scrolling past thousands of images leaves no backlog.
class Thumbnails : public QObject {
  Q_OBJECT

 public:
  Thumbnails();

  /// Null until it is decoded, and for a file that cannot be read. `side` is in device pixels.
  QPixmap get(const Dataset& dataset, int sample, int side);
  QPixmap get(const QString& path, const ReadOptions& options);
  /// Forgets every picture, for when files may have changed.
  void clear();

 signals:
  void loaded();

 private:
  struct Request {
    QString key;
    QString path;
    ReadOptions options;
  };

  void decodeNext();

  QCache<QString, QPixmap> pictures_;
  std::deque<Request> waiting_;
  QStringList decoding_;
  QThreadPool threads_;
};

}  // namespace poolbench

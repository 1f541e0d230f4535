#pragma once

#include <QImage>
#include <QMap>
#include <QTemporaryDir>

#include "core/dataset/dataset.h"

namespace poolbench::testing {

/// A temporary folder to lay a dataset out in, with a cache of its own beside it.
class DatasetFolder {
 public:
  QString path(const QString& relative = {}) const;
  void write(const QString& relative, const QByteArray& bytes) const;
  /// Each call writes another picture, of 40 x 30 pixels.
  void addImage(const QString& relative);
  void copy(const QString& from, const QString& to) const;

  Cache cache() const;
  Dataset open(const QString& relative = {}) const;

 private:
  QTemporaryDir temporary_;
  int images_ = 0;
};

QByteArray encodeImage(const QImage& image, const char* format, int quality = -1);

/// The sample whose path ends so. Throws if there is none.
const Sample& sampleAt(const Dataset& dataset, const QString& ending);
/// Its class names, joined by +.
QString labelsAt(const Dataset& dataset, const QString& ending);
QMap<QString, int> countsByClass(const Dataset& dataset);
/// Sorted.
QStringList pathsOf(const Dataset& dataset, const std::vector<int>& images);
QStringList pathsOf(const std::vector<SkippedFile>& files);

}  // namespace poolbench::testing

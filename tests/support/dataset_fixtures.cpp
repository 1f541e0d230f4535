#include "tests/support/dataset_fixtures.h"

#include <QBuffer>
#include <QDir>
#include <QFile>

#include "core/compute/errors.h"
#include "core/dataset/files.h"

namespace poolbench::testing {

QString DatasetFolder::path(const QString& relative) const {
  return QDir::cleanPath(temporary_.filePath("data/" + relative));
}

void DatasetFolder::write(const QString& relative, const QByteArray& bytes) const {
  QFile file(path(relative));
  QDir().mkpath(QFileInfo(file).path());
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0) throw Error(file.errorString());
}

void DatasetFolder::addImage(const QString& relative) {
  const QByteArray number = QByteArray::number(++images_);
  write(relative, "P5 40 30 255\n" + number.leftJustified(40 * 30, '~'));
}

void DatasetFolder::copy(const QString& from, const QString& to) const {
  write(to, readWholeFile(QDir(path()).filePath(from), 1 << 24));
}

Cache DatasetFolder::cache() const { return Cache(temporary_.filePath("cache")); }

Dataset DatasetFolder::open(const QString& relative) const {
  return openDataset(QDir(path()).filePath(relative), cache(), {});
}

QByteArray encodeImage(const QImage& image, const char* format, int quality) {
  QBuffer buffer;
  if (!image.save(&buffer, format, quality)) throw Error(QString("Cannot encode ") + format);
  return buffer.data();
}

const Sample& sampleAt(const Dataset& dataset, const QString& ending) {
  for (const Sample& sample : dataset.samples) {
    if (sample.path.endsWith(ending)) return sample;
  }
  throw Error("No sample " + ending);
}

QString labelsAt(const Dataset& dataset, const QString& ending) {
  QStringList names;
  for (const int label : sampleAt(dataset, ending).labels) names.append(dataset.classes[label]);
  return names.join('+');
}

QMap<QString, int> countsByClass(const Dataset& dataset) {
  QMap<QString, int> counts;
  for (const int count : classCounts(dataset)) counts.insert(dataset.classes[counts.size()], count);
  return counts;
}

QStringList pathsOf(const Dataset& dataset, const std::vector<int>& images) {
  QStringList paths;
  for (const int image : images) paths.append(dataset.samples[image].path);
  paths.sort();
  return paths;
}

QStringList pathsOf(const std::vector<SkippedFile>& files) {
  QStringList paths;
  for (const SkippedFile& file : files) paths.append(file.path);
  return paths;
}

}  // namespace poolbench::testing

#include "core/compute/errors.h"
#include "core/dataset/files.h"
#include "core/dataset/layouts/annotations.h"
#include "core/dataset/layouts/folders.h"
#include "core/dataset/layouts/importers.h"

namespace poolbench {
namespace {

std::optional<Listing> importCategories(const QDir& folder, const QString& categories,
                                        const QString& benchmark, const Job& job) {
  const QDir root = folder.exists(categories) ? QDir(folder.filePath(categories)) : folder;
  if (root.dirName() != categories) return std::nullopt;
  Listing listing = benchmarkListing(root, benchmark);
  const QStringList images = listImages(root.path(), listing.dataset.skipped, job);
  const QString prefix = wrappingFolders(images);
  for (const QString& image : images) {
    // A folder inside a class is a stray.
    const QStringList names = image.mid(prefix.size()).split('/');
    if (names.size() == 2 && image.startsWith(prefix)) {
      listing.add(image, names.front());
    } else {
      listing.skipOutsideClasses(image);
    }
  }
  return listing;
}

}  // namespace

std::optional<Listing> importCaltech101(const QDir& folder, const Job& job) {
  std::optional<Listing> listing =
      importCategories(folder, "101_ObjectCategories", "Caltech101", job);
  if (!listing) return std::nullopt;
  const QHash<QString, QString> renamed{{"Faces", "Faces_2"},
                                        {"Faces_easy", "Faces_3"},
                                        {"Motorbikes", "Motorbikes_16"},
                                        {"airplanes", "Airplanes_Side_2"}};
  Dataset& dataset = listing->dataset;
  const QString annotations = QDir::cleanPath(dataset.root + "/../Annotations") + '/';
  for (Sample& sample : dataset.samples) {
    job.throwIfCancelled();
    const QString name = dataset.classes.at(sample.labels.front());
    const QString file = annotations + renamed.value(name, name) + "/annotation_" +
                         QFileInfo(sample.path).baseName().section('_', -1) + ".mat";
    if (!QFileInfo::exists(file)) continue;
    const std::vector<double> edges = readMatNumbers(file, "box_coord");
    if (edges.size() != 4) {
      throw readError(file, Text::tr("a box needs four numbers"));
    }
    sample.box = boxOfPixels(edges[2], edges[0], edges[3], edges[1], 1);
  }
  return listing;
}

std::optional<Listing> importCaltech256(const QDir& folder, const Job& job) {
  return importCategories(folder, "256_ObjectCategories", "Caltech256", job);
}

}  // namespace poolbench

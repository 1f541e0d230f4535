#include "core/dataset/dataset.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <map>

#include "core/compute/errors.h"
#include "core/dataset/image_formats.h"
#include "core/dataset/layouts/benchmarks.h"
#include "core/dataset/layouts/folders.h"
#include "core/dataset/layouts/list_file.h"
#include "core/dataset/synthetic.h"
#include "core/dataset/units.h"

namespace poolbench {
namespace {

Listing listFolder(const QString& folder, const Job& job) {
  if (std::optional<Listing> benchmark = listBenchmark(folder, job)) return std::move(*benchmark);
  Listing listing = listClassFolders(folder, job);
  if (listing.dataset.classes.size() < 2) {
    const QFileInfoList lists = QDir(folder).entryInfoList({"*.csv", "*.tsv"}, QDir::Files);
    if (lists.size() == 1) return listFromFile(lists.front().filePath());
  }
  recognizeClassFolders(listing.dataset);
  // A copy that its owner has split keeps that split, whatever the paper does.
  if (!listing.dataset.givenSplits.empty()) listing.dataset.paperTrainImages.reset();
  return listing;
}

Listing listSource(const QFileInfo& source, const Job& job) {
  static const QRegularExpression archive(R"(\.(zip|tar|tgz|gz|bz2|xz|zst|rar|7z)$)",
                                          QRegularExpression::CaseInsensitiveOption);
  const QString path = source.filePath();
  if (!source.exists())
    throw InputError(Text::tr("The folder or file %1 does not exist.").arg(path));
  if (source.isDir()) return listFolder(path, job);
  if (archive.match(path).hasMatch()) {
    throw InputError(Text::tr("%1 is an archive. Unpack it, and open the folder.").arg(path));
  }
  if (looksLikeImage(path)) {
    throw InputError(
        Text::tr("%1 is one image. Open a folder of class folders, or a list of images.")
            .arg(path));
  }
  return listFromFile(path);
}

}  // namespace

QString Dataset::pathOf(const Sample& sample) const {
  return root.isEmpty() || sample.path.startsWith('/') ? sample.path : root + '/' + sample.path;
}

Dataset openDataset(const QString& source, const Cache& cache, const Job& job) {
  if (source.isEmpty()) throw InputError(Text::tr("No dataset was named."));
  const QFileInfo place(QDir::cleanPath(QFileInfo(source).absoluteFilePath()));
  Listing listing = listSource(place, job);
  Dataset& listed = listing.dataset;
  if (listed.samples.empty() && listed.skipped.empty()) {
    throw InputError(Text::tr("There are no images in %1. A dataset has one folder of images for "
                              "each class.")
                         .arg(place.filePath()));
  }
  listed.source = place.filePath();
  listed.name = place.isDir() ? place.fileName() : place.completeBaseName();
  listed.synthetic = isSyntheticDataset(listed.root);
  Dataset dataset = auditListing(std::move(listing), cache, job);
  settleDataset(dataset);
  return dataset;
}

Dataset openImages(const QStringList& paths, const Cache& cache, const Job& job) {
  Listing listing({}, "images");
  Dataset& listed = listing.dataset;
  for (const QString& path : paths) {
    if (!QFileInfo(path).isDir()) {
      listed.samples.push_back({path});
      continue;
    }
    const QString prefix = path.endsWith('/') ? path : path + '/';
    std::vector<SkippedFile> unreadable;
    for (const QString& image : listImages(path, unreadable, job)) {
      listed.samples.push_back({prefix + image});
    }
    for (const auto& [folder, reason] : unreadable) {
      listed.skipped.push_back({prefix + folder, reason});
    }
  }
  Dataset dataset = auditListing(std::move(listing), cache, job);
  Hasher hasher;
  for (const Sample& sample : dataset.samples) hasher.add(sample.content);
  dataset.fingerprint = hasher.digest();
  return dataset;
}

std::vector<int> classCounts(const Dataset& dataset) {
  return labelCounts(dataset, allImages(dataset));
}

std::vector<std::vector<int>> duplicateGroups(const Dataset& dataset) {
  std::map<Digest, std::vector<int>> byPicture;
  for (const int image : allImages(dataset)) {
    byPicture[dataset.samples[image].picture].push_back(image);
  }
  std::vector<std::vector<int>> groups;
  for (auto& [picture, images] : byPicture) {
    // One file listed with several boxes is no duplicate.
    const QString& first = dataset.samples[images.front()].path;
    const auto elsewhere = [&](int image) { return dataset.samples[image].path != first; };
    if (std::ranges::any_of(images, elsewhere)) groups.push_back(std::move(images));
  }
  return groups;
}

}  // namespace poolbench

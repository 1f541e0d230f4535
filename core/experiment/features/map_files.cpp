#include "core/experiment/features/map_files.h"

#include <unistd.h>

#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <map>
#include <mutex>

#include "core/compute/errors.h"
#include "core/dataset/files.h"

namespace poolbench {
namespace {

QByteArray mapBytes(const QString& path) {
  try {
    return readWholeFile(path, kMaxNpyValues * sizeof(double));
  } catch (const InputError& cause) {
    throw readError(path, cause.message());
  }
}

bool leavesRoot(const Sample& sample) {
  return sample.path.startsWith('/') || sample.path.startsWith("../") ||
         sample.path.contains("/../");
}

/// The folders from the top of the file system down, and then the file.
QStringList namesDownTo(const QString& root, const Sample& sample) {
  return QDir::cleanPath(QDir(root).absoluteFilePath(sample.path)).split('/', Qt::SkipEmptyParts);
}

qsizetype commonFolderDepth(const Dataset& dataset) {
  const QStringList first = namesDownTo(dataset.root, dataset.samples.front());
  qsizetype depth = first.size() - 1;
  for (const Sample& sample : dataset.samples) {
    const QStringList names = namesDownTo(dataset.root, sample);
    depth = std::min<qsizetype>(depth, std::ranges::mismatch(first, names).in1 - first.begin());
  }
  return depth;
}

QStringList mapNamesAt(const QString& place) {
  const qsizetype suffix = QFileInfo(place).suffix().size();
  return {place + ".npy", place.chopped(suffix == 0 ? 0 : suffix + 1) + ".npy"};
}

}  // namespace

MapFiles::MapFiles(const Settings& settings, const Dataset& dataset)
    : folder_(settings.text("descriptors.maps")),
      root_(dataset.root),
      gathered_(dataset.root.isEmpty() || dataset.source.isEmpty()),
      axes_(settings.is("descriptors.axes", "chw") ? MapAxes::ChannelsFirst
                                                   : MapAxes::ChannelsLast) {
  if (folder_ != "none" && !gathered_ && std::ranges::any_of(dataset.samples, leavesRoot))
    commonDepth_ = commonFolderDepth(dataset);
}

QStringList MapFiles::placesOf(const Sample& sample) const {
  const bool loose = root_.isEmpty();
  if (!loose && !commonDepth_ && !leavesRoot(sample)) return {folder_ + '/' + sample.path};
  const QStringList names = namesDownTo(root_, sample);
  const auto mirroredFrom = [&](qsizetype depth) -> QString {
    return folder_ + '/' + names.mid(depth).join('/');
  };
  QStringList places;
  if (commonDepth_) {
    for (qsizetype depth = *commonDepth_; depth >= 0; --depth) places << mirroredFrom(depth);
    return places;
  }
  if (loose || sample.path.startsWith('/')) places << sample.path;
  // A file's name alone is too little to know a loose image by.
  for (qsizetype depth = 0; depth < names.size() - (loose ? 1 : 0); ++depth)
    places << mirroredFrom(depth);
  return places;
}

QString MapFiles::find(const Sample& sample) const {
  for (const QString& place : placesOf(sample)) {
    for (const QString& path : mapNamesAt(place)) {
      if (::access(nativePath(path), F_OK) == 0) return path;
    }
  }
  return {};
}

QString MapFiles::pathOf(const Sample& sample) const {
  if (QString path = find(sample); !path.isEmpty()) return path;
  const QStringList places = placesOf(sample);
  throw InputError(
      Text::tr("The feature map of %1 is missing: there is no %2.")
          .arg(sample.path,
               mapNamesAt(root_.isEmpty() ? places.back() : places.front()).constLast()));
}

void requireDistinctMaps(const Settings& settings, std::initializer_list<const Dataset*> datasets) {
  if (settings.is("descriptors.maps", "none")) return;
  struct Owner {
    const Sample* sample;
    QString image;
  };
  std::map<QString, Owner> owners;
  for (const Dataset* dataset : datasets) {
    const MapFiles maps(settings, *dataset);
    for (const Sample& sample : dataset->samples) {
      const QString map = maps.find(sample);
      if (map.isEmpty()) continue;
      const QString image = dataset->pathOf(sample);
      const Owner& owner = owners.try_emplace(map, Owner{&sample, image}).first->second;
      if (owner.sample->picture != sample.picture && QFileInfo(owner.image) != QFileInfo(image)) {
        throw InputError(Text::tr("%1 and %2 are different pictures, but both would get the "
                                  "feature map %3. Give each its own, under the image's folders "
                                  "and its whole name, as in 1.jpg.npy.")
                             .arg(owner.image, image, map));
      }
      if (owner.sample->box && sample.box && owner.sample->box != sample.box) {
        const auto withBox = [](const QString& path, const QRectF& box) -> QString {
          return path + QString(" (%1, %2, %3 x %4)")
                            .arg(box.x())
                            .arg(box.y())
                            .arg(box.width())
                            .arg(box.height());
        };
        throw InputError(
            Text::tr("%1 and %2 are different boxes, but both would get the feature "
                     "map %3. Save each box as an image with its own map.")
                .arg(withBox(owner.image, *owner.sample->box), withBox(image, *sample.box), map));
      }
    }
  }
}

Digest MapFiles::digestOf(const Sample& sample) const {
  static std::mutex mutex;
  static std::map<Digest, Digest> contentByStamp;
  const QString path = pathOf(sample);
  const std::optional<Digest> stamp = fileStamp(path);
  if (!stamp) return Digest::of(mapBytes(path));
  std::unique_lock lock(mutex);
  if (const auto known = contentByStamp.find(*stamp); known != contentByStamp.end())
    return known->second;
  lock.unlock();
  const Digest content = Digest::of(mapBytes(path));
  lock.lock();
  return contentByStamp[*stamp] = content;
}

Descriptors MapFiles::read(const Sample& sample) const {
  const QString path = pathOf(sample);
  return mapDescriptors(parseNpy(mapBytes(path), path), axes_, path);
}

std::array<std::int64_t, 3> MapFiles::shapeOf(const Sample& sample) const {
  const QString path = pathOf(sample);
  return mapShape(parseNpy(mapBytes(path), path), axes_, path);
}

QString MapFiles::guessAxes(const Sample& sample) const {
  const QString path = pathOf(sample);
  const auto [first, second, third] =
      mapShape(parseNpy(mapBytes(path), path), MapAxes::ChannelsLast, path);
  // A map is square, or has about the proportions of its image.
  const auto fitsImage = [&](double height, double width) {
    const double across = width / sample.size.width();
    const double down = height / sample.size.height();
    return height == width || std::abs(width - down * sample.size.width()) <= 1.5 ||
           std::abs(height - across * sample.size.height()) <= 1.5;
  };
  const bool last = fitsImage(first, second);
  if (last != fitsImage(second, third)) return last ? "hwc" : "chw";
  throw InputError(Text::tr("The shape of %1 does not show which axis holds the channels. Set "
                            "descriptors.axes to hwc or chw.")
                       .arg(path));
}

}  // namespace poolbench

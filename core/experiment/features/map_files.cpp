#include "core/experiment/features/map_files.h"

#include <unistd.h>

#include <QDir>
#include <QFileInfo>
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

}  // namespace

MapFiles::MapFiles(const Settings& settings, const Dataset& dataset)
    : folder_(settings.text("descriptors.maps")),
      insideDataset_(!dataset.root.isEmpty()),
      axes_(settings.is("descriptors.axes", "chw") ? MapAxes::ChannelsFirst
                                                   : MapAxes::ChannelsLast) {}

QString MapFiles::pathOf(const Sample& sample) const {
  const QFileInfo image(sample.path);
  QStringList places{folder_ + '/' + sample.path};
  if (!insideDataset_ || image.isAbsolute()) {
    places = {sample.path, folder_ + '/' + image.absoluteDir().dirName() + '/' + image.fileName()};
  }
  QString path;
  for (const QString& place : places) {
    for (const QString& stem :
         {place, place.chopped(image.suffix().isEmpty() ? 0 : image.suffix().size() + 1)}) {
      path = stem + ".npy";
      if (::access(nativePath(path), F_OK) == 0) return path;
    }
  }
  throw InputError(
      Text::tr("The feature map of %1 is missing: there is no %2.").arg(sample.path, path));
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

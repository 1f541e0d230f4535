#include "core/dataset/audit.h"

#include <QDebug>
#include <QScopeGuard>
#include <algorithm>
#include <cstring>
#include <optional>

#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/dataset/files.h"
#include "core/dataset/raster.h"

namespace poolbench {
namespace {

/// Raise it when a file's facts would come out differently.
constexpr int kAuditVersion = 2;

struct AuditRecord {
  Digest stamp;
  ImageFacts facts;
};
static_assert(std::has_unique_object_representations_v<AuditRecord>);

ImageFacts examineImage(const QString& path) {
  const QByteArray bytes = readWholeFile(path, kMaxImageFileBytes);
  // An eighth of a large JPEG still needs every byte, and is plenty to tell two pictures apart.
  const Raster raster = decodeRaster(
      bytes, [](QSize size) { return qint64{size.width()} * size.height() > 2'000'000 ? 8 : 1; });
  Hasher picture;
  picture.add(raster.size.width()).add(raster.size.height());
  const auto addPlane = [&](const cv::Mat& plane) {
    picture.add(Digest::of({plane.data, static_cast<qsizetype>(plane.total() * plane.elemSize())}));
  };
  std::ranges::for_each(raster.planes, addPlane);
  if (!raster.alpha.empty()) addPlane(raster.alpha);
  return {Digest::of(bytes), picture.digest(), raster.size, raster.planes.size() > 1,
          raster.whiteLevel()};
}

std::vector<AuditRecord> recallAudit(const Cache& cache, const CacheKey& key) {
  const QByteArray bytes = cache.read(key).value_or(QByteArray());
  std::vector<AuditRecord> records(bytes.size() / sizeof(AuditRecord));
  if (!records.empty()) {
    std::memcpy(records.data(), bytes.constData(), records.size() * sizeof(AuditRecord));
  }
  return records;
}

void rememberAudit(const Cache& cache, const CacheKey& key,
                   const std::vector<std::optional<Digest>>& stamps,
                   const std::vector<AuditedImage>& images) {
  std::vector<AuditRecord> records;
  for (std::size_t index = 0; index < images.size(); ++index) {
    const std::optional<Digest>& stamp = stamps[index];
    const ImageFacts& facts = images[index].facts;
    if (stamp && facts.size.isValid()) records.push_back({*stamp, facts});
  }
  std::ranges::sort(records, {}, &AuditRecord::stamp);
  try {
    cache.write(key, {reinterpret_cast<const char*>(records.data()),
                      static_cast<qsizetype>(records.size() * sizeof(AuditRecord))});
  } catch (const Error& error) {
    qWarning().noquote() << error.message();  // The audit stands; only the next one is slower.
  }
}

}  // namespace

std::vector<AuditedImage> auditImages(const QStringList& paths, const QString& collection,
                                      const Cache& cache, const Job& job) {
  const CacheKey key{"audit", Hasher().add(kAuditVersion).add(collection).digest()};
  const std::vector<AuditRecord> known = recallAudit(cache, key);
  std::vector<AuditedImage> images(paths.size());
  std::vector<std::optional<Digest>> stamps(paths.size());
  parallelRanges(job.silent(), images.size(), 256, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) {
      const std::optional<Digest>& stamp = stamps[index] = fileStamp(paths[index]);
      if (!stamp) continue;
      const auto record = std::ranges::lower_bound(known, *stamp, {}, &AuditRecord::stamp);
      if (record != known.end() && record->stamp == *stamp) images[index].facts = record->facts;
    }
  });

  std::vector<std::size_t> unknown;
  for (std::size_t index = 0; index < images.size(); ++index) {
    if (!images[index].facts.size.isValid()) unknown.push_back(index);
  }
  // Also when cancelled, so that the next attempt goes on from here.
  const auto remember = qScopeGuard([&] {
    const auto learnt = [&](std::size_t at) {
      return stamps[at] && images[at].facts.size.isValid();
    };
    if (std::ranges::any_of(unknown, learnt)) rememberAudit(cache, key, stamps, images);
  });
  parallelFor(job, unknown.size(), [&](std::size_t item) {
    AuditedImage& image = images[unknown[item]];
    try {
      image.facts = examineImage(paths[unknown[item]]);
    } catch (const InputError& cause) {
      image.failure = cause.message();
    }
  });
  return {images.begin(), images.end()};
}

}  // namespace poolbench

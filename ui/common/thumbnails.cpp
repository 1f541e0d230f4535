#include "ui/common/thumbnails.h"

namespace poolbench {
namespace {

constexpr int kThumbnailKibibytes = 192 * 1024;
constexpr std::size_t kMaxWaitingThumbnails = 512;

QString thumbnailKey(const QString& path, const ReadOptions& options) {
  const QRectF crop = options.crop.value_or(QRectF());
  return Hasher()
      .add(path)
      .add(std::vector<int>{options.side, options.enlarge, options.whiteLevel})
      .add(std::vector<double>{crop.x(), crop.y(), crop.width(), crop.height()})
      .digest()
      .hex();
}

}  // namespace

Thumbnails::Thumbnails() : pictures_(kThumbnailKibibytes) { threads_.setMaxThreadCount(2); }

QPixmap Thumbnails::get(const Dataset& dataset, int sample, int side) {
  return get(dataset.pathOf(dataset.samples[sample]),
             {.side = side, .whiteLevel = dataset.whiteLevel});
}

QPixmap Thumbnails::get(const QString& path, const ReadOptions& options) {
  const QString key = thumbnailKey(path, options);
  if (const QPixmap* picture = pictures_.object(key)) return *picture;
  if (decoding_.contains(key)) return {};
  std::erase_if(waiting_, [&](const Request& request) { return request.key == key; });
  waiting_.push_back({key, path, options});
  if (waiting_.size() > kMaxWaitingThumbnails) waiting_.pop_front();
  decodeNext();
  return {};
}

void Thumbnails::clear() {
  pictures_.clear();
  waiting_.clear();
}

void Thumbnails::decodeNext() {
  if (waiting_.empty() || decoding_.size() >= threads_.maxThreadCount()) return;
  const Request request = waiting_.back();
  waiting_.pop_back();
  decoding_.append(request.key);
  // The pool is the last member, so it waits for this before anything else is destroyed.
  threads_.start([this, request] {
    QImage image;
    try {
      image = readPicture(request.path, request.options).toImage();
    } catch (const std::exception&) {
      // It is kept as a null picture, so that it is not tried again.
    }
    QMetaObject::invokeMethod(this, [this, key = request.key, image] {
      decoding_.removeOne(key);
      pictures_.insert(key, new QPixmap(QPixmap::fromImage(image)),
                       1 + image.width() * image.height() / 256);
      decodeNext();
      emit loaded();
    });
  });
}

}  // namespace poolbench

#include "core/dataset/files.h"
#include "core/dataset/layouts/annotations.h"
#include "core/dataset/layouts/folders.h"
#include "core/dataset/layouts/importers.h"

namespace poolbench {
namespace {

constexpr int kFlower17Images = 1360;

QString zeroPadded(int number, int digits) {
  return QString::number(number).rightJustified(digits, '0');
}

/// The paper trains on the training and the validation images.
void assignFlowers(Listing& listing, const QString& file, const QByteArray& train,
                   const QByteArray& validation, const QByteArray& test, int split) {
  for (const QByteArray& variable : {train, validation, test}) {
    for (const int number : readMatIndices(file, variable, listing.dataset.samples.size())) {
      listing.assign(number - 1, variable == test ? Role::Test : Role::Train, split);
    }
  }
}

bool holdsFlower17(const QDir& folder) {
  if (folder.exists("image_1360.jpg")) return !folder.exists("image_1361.jpg");
  if (!folder.exists("files.txt")) return false;
  const QByteArray start = readFileStart(folder.filePath("files.txt"), 64 * kFlower17Images);
  return start.contains("image_1360.jpg") && start.count("image_") == kFlower17Images;
}

}  // namespace

std::optional<Listing> importFlower17(const QDir& folder, const Job& job) {
  constexpr int kImagesPerClass = 80;
  const QDir root = folder.exists("jpg") ? QDir(folder.filePath("jpg")) : folder;
  if (!holdsFlower17(root)) return std::nullopt;
  Listing listing = benchmarkListing(root, "Flower-17");
  // Copies often add class folders; an image's number still decides its class.
  QHash<QString, QString> pathOfName;
  for (const QString& image : listImages(root.path(), listing.dataset.skipped, job)) {
    pathOfName.insert(image.section('/', -1), image);
  }
  for (int index = 0; index < kFlower17Images; ++index) {
    const QString name = "image_" + zeroPadded(index + 1, 4) + ".jpg";
    listing.add(pathOfName.value(name, name), zeroPadded(index / kImagesPerClass, 2));
  }
  if (const auto lists = placeHolding(root, {".", "..", "../.."}, "datasplits.mat")) {
    for (int split = 0; split < 3; ++split) {
      const QByteArray number = QByteArray::number(split + 1);
      assignFlowers(listing, lists->filePath("datasplits.mat"), "trn" + number, "val" + number,
                    "tst" + number, split);
    }
  }
  return listing;
}

std::optional<Listing> importFlower102(const QDir& folder, const Job& /*job*/) {
  const auto lists =
      placeHolding(folder, {".", folder.dirName() == "jpg" ? ".." : "jpg"}, "imagelabels.mat");
  if (!lists) return std::nullopt;
  const QDir images = placeHolding(folder, {".", "102flowers"}, "jpg").value_or(folder);
  const bool flat = folder.dirName() == "jpg" || folder.exists("image_00001.jpg");
  Listing listing = benchmarkListing(images, "Flower-102");
  for (const int label : readMatIndices(lists->filePath("imagelabels.mat"), "labels", 102)) {
    const QString number = zeroPadded(listing.dataset.samples.size() + 1, 5);
    listing.add((flat ? "image_" : "jpg/image_") + number + ".jpg", zeroPadded(label, 3));
  }
  if (lists->exists("setid.mat")) {
    assignFlowers(listing, lists->filePath("setid.mat"), "trnid", "valid", "tstid", 0);
  }
  return listing;
}

}  // namespace poolbench

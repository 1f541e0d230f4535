#include "core/dataset/layouts/folders.h"
#include "core/dataset/layouts/importers.h"
#include "core/dataset/text_files.h"

namespace poolbench {
namespace {

void assignPathList(Listing& listing, const QString& prefix, const QString& list, Role role,
                    int split = 0) {
  for (const TextRow& row : readFieldRows(list, 1)) {
    assignListed(listing, prefix, row.cell(0), role, split);
  }
}

}  // namespace

std::optional<Listing> importIndoor67(const QDir& folder, const Job& job) {
  const bool inside = folder.dirName() == "Images";
  const auto lists = placeHolding(folder, {".", inside ? ".." : "Images"}, "TrainImages.txt");
  if (!lists || !lists->exists("TestImages.txt")) return std::nullopt;
  Listing listing = benchmarkListing(folder, "Indoor-67");
  const QStringList images = listImages(folder.path(), listing.dataset.skipped, job);
  const QString prefix = images.isEmpty() && !inside ? "Images/" : wrappingFolders(images);
  addByFolder(listing, prefix, images);
  assignPathList(listing, prefix, lists->filePath("TrainImages.txt"), Role::Train);
  assignPathList(listing, prefix, lists->filePath("TestImages.txt"), Role::Test);
  return listing;
}

std::optional<Listing> importSun397(const QDir& folder, const Job& job) {
  const auto names = placeHolding(folder, {".", "SUN397", "Partitions"}, "ClassName.txt");
  if (!names) return std::nullopt;
  const std::vector<TextRow> classes = readFieldRows(names->filePath("ClassName.txt"), 1);
  if (classes.empty() || classes.front().cell(0).count('/') < 2) return std::nullopt;

  const QDir root = folder.exists("SUN397") ? QDir(folder.filePath("SUN397")) : folder;
  Listing listing = benchmarkListing(root, "SUN-397");
  addByFolder(listing, {}, listImages(root.path(), listing.dataset.skipped, job));
  const QDir lists =
      placeHolding(root, {".", "Partitions", "..", "../Partitions"}, "Training_01.txt")
          .value_or(root);
  for (int split = 0;; ++split) {
    const QString ending = QString("_%1.txt").arg(split + 1, 2, 10, QChar('0'));
    if (!lists.exists("Training" + ending)) return listing;
    assignPathList(listing, {}, lists.filePath("Training" + ending), Role::Train, split);
    assignPathList(listing, {}, lists.filePath("Testing" + ending), Role::Test, split);
  }
}

}  // namespace poolbench

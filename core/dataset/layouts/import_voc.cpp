#include <QRegularExpression>

#include "core/compute/errors.h"
#include "core/dataset/layouts/annotations.h"
#include "core/dataset/layouts/importers.h"
#include "core/dataset/text_files.h"

namespace poolbench {
namespace {

/// A spreadsheet drops an id's leading zeros, but other datasets in this layout have short ids.
QString vocImage(const Listing& listing, const QString& id) {
  constexpr int kDigits = 6;
  const auto named = [](const QString& name) -> QString { return "JPEGImages/" + name + ".jpg"; };
  const bool asListed =
      id.size() >= kDigits || QFileInfo::exists(listing.dataset.pathOf({named(id)}));
  return named(asListed ? id : id.rightJustified(kDigits, '0'));
}

void addVocSet(Listing& listing, const QDir& lists, const QString& set, Role role) {
  const QString ending = '_' + set + ".txt";
  for (const QString& list : lists.entryList({"?*" + ending}, QDir::Files)) {
    const int label = listing.label(list.chopped(ending.size()));
    for (const TextRow& row : readFieldRows(lists.filePath(list), 2)) {
      const QString path = vocImage(listing, row.cell(0));
      const bool known = listing.contains(path);
      const int index = listing.add(path);
      if (!known) listing.assign(index, role);
      const int flag = row.integer(1);
      if (std::abs(flag) > 1) row.fail(Text::tr("the flag is not 1, 0 or -1"));
      Sample& sample = listing.dataset.samples[index];
      if (flag >= 0) (flag == 1 ? sample.labels : sample.ignoredLabels).push_back(label);
    }
  }
}

}  // namespace

std::optional<Listing> importVoc(const QDir& folder, const Job& job) {
  const auto root = placeHolding(folder, {".", "VOC2007", "VOCdevkit/VOC2007"}, "ImageSets/Main");
  if (!root) return std::nullopt;
  static const QRegularExpression otherYear("^VOC20(?!07)");
  Listing listing = otherYear.match(root->dirName()).hasMatch() ? Listing(root->path(), "voc")
                                                                : benchmarkListing(*root, "VOC07");
  listing.dataset.multiLabel = true;
  const QDir lists(root->filePath("ImageSets/Main"));
  const bool tested = !lists.entryList({"?*_test.txt"}).isEmpty();
  addVocSet(listing, lists, tested ? "trainval" : "train", Role::Train);
  addVocSet(listing, lists, tested ? "test" : "val", Role::Test);
  const auto annotation = [](const Sample& sample) {
    return "Annotations/" + QFileInfo(sample.path).completeBaseName() + ".xml";
  };
  readVocBoxes(listing.dataset, annotation, 1, job);
  return listing;
}

}  // namespace poolbench

#include "core/dataset/layouts/annotations.h"
#include "core/dataset/layouts/importers.h"
#include "core/dataset/text_files.h"

namespace poolbench {

std::optional<Listing> importAircraft(const QDir& folder, const Job& /*job*/) {
  const auto root =
      placeHolding(folder, {".", "data", "fgvc-aircraft-2013b/data"}, "images_box.txt");
  if (!root) return std::nullopt;
  Listing listing = benchmarkListing(*root, "Aircraft");
  const auto imageOf = [](const TextRow& row) {
    // A spreadsheet drops an id's leading zeros.
    return "images/" + row.cell(0).rightJustified(7, '0') + ".jpg";
  };
  // The finest level that has lists. The paper trains on the training and the validation images.
  for (const QString level : {"variant", "family", "manufacturer"}) {
    for (const QString set : {"trainval", "train", "val", "test"}) {
      const QString list = root->filePath("images_" + level + '_' + set + ".txt");
      if (!QFileInfo::exists(list)) continue;
      for (const TextRow& row : readFieldRows(list, 2)) {
        listing.assign(listing.add(imageOf(row), row.cell(1).simplified()),
                       set == "test" ? Role::Test : Role::Train);
      }
    }
    if (!listing.dataset.samples.empty()) break;
  }
  for (const TextRow& row : readFieldRows(root->filePath("images_box.txt"), 5)) {
    if (!listing.contains(imageOf(row))) continue;
    listing.dataset.samples[listing.add(imageOf(row))].box =
        boxOfPixels(row.number(1), row.number(2), row.number(3), row.number(4), 1);
  }
  return listing;
}

}  // namespace poolbench

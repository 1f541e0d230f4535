#include "core/compute/errors.h"
#include "core/dataset/layouts/annotations.h"
#include "core/dataset/layouts/folders.h"
#include "core/dataset/layouts/importers.h"
#include "core/dataset/text_files.h"

namespace poolbench {

std::optional<Listing> importPet37(const QDir& folder, const Job& job) {
  if (!folder.exists("annotations/list.txt") || !folder.exists("annotations/trainval.txt")) {
    return std::nullopt;
  }
  Listing listing = benchmarkListing(folder, "Pet-37");
  for (const QString list : {"list", "trainval", "test"}) {
    for (const TextRow& row : readFieldRows(folder.filePath("annotations/" + list + ".txt"), 4)) {
      const QString breed = row.cell(0).section('_', 0, -2);
      if (breed.isEmpty()) row.fail(Text::tr("the image's name does not start with its breed"));
      const int sample = listing.add("images/" + row.cell(0) + ".jpg", breed);
      if (const std::optional<Role> role = roleNamed(list)) listing.assign(sample, *role);
    }
  }
  Dataset& dataset = listing.dataset;
  if (folder.exists("images")) {
    for (const QString& image : listImages(folder.filePath("images"), dataset.skipped, job)) {
      if (listing.contains("images/" + image)) continue;
      dataset.skipped.push_back({"images/" + image, Text::tr("no list names it")});
    }
  }
  const auto annotation = [](const Sample& sample) {
    return "annotations/xmls/" + QFileInfo(sample.path).completeBaseName() + ".xml";
  };
  readVocBoxes(dataset, annotation, 1, job);
  return listing;
}

std::optional<Listing> importDog120(const QDir& folder, const Job& job) {
  const auto lists = placeHolding(folder, {".", "lists"}, "train_list.mat");
  if (!lists && !folder.exists("Images/n02085620-Chihuahua")) return std::nullopt;
  Listing listing = benchmarkListing(folder, "Dog-120");
  const QString prefix = "Images/";
  if (folder.exists(prefix)) {
    QStringList images = listImages(folder.filePath(prefix), listing.dataset.skipped, job);
    for (QString& image : images) image.prepend(prefix);
    addByFolder(listing, prefix, images);
  }
  for (const auto& [file, role] :
       {std::pair("train_list.mat", Role::Train), {"test_list.mat", Role::Test}}) {
    if (!lists) break;
    for (const QString& image : readMatStrings(lists->filePath(file), "file_list")) {
      assignListed(listing, prefix, image, role);
    }
  }
  const auto annotation = [&](const Sample& sample) {
    return "Annotation/" + sample.path.mid(prefix.size()).section('.', 0, -2);
  };
  readVocBoxes(listing.dataset, annotation, 0, job);
  return listing;
}

}  // namespace poolbench

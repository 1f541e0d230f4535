#include "core/compute/errors.h"
#include "core/dataset/layouts/importers.h"
#include "core/dataset/text_files.h"

namespace poolbench {
namespace {

/// The second cell of each line, by the number in the first.
QHash<int, QString> readByNumber(const QString& path) {
  QHash<int, QString> values;
  for (const TextRow& row : readFieldRows(path, 2)) values.insert(row.integer(0), row.cell(1));
  return values;
}

/// Calls `read` for each line of an optional file whose first cell is a listed image's number.
void readPerBird(const QString& path, int fields, const QHash<int, int>& sampleOf,
                 const std::function<void(int sample, const TextRow&)>& read) {
  if (!QFileInfo::exists(path)) return;
  for (const TextRow& row : readFieldRows(path, fields)) {
    if (const int sample = sampleOf.value(row.integer(0), -1); sample >= 0) read(sample, row);
  }
}

void readBirdParts(const QDir& root, const QHash<int, int>& sampleOf, Dataset& dataset) {
  if (!root.exists("parts/parts.txt")) return;
  const QHash<int, QString> names = readByNumber(root.filePath("parts/parts.txt"));
  for (int part = 1; part <= names.size(); ++part) dataset.partNames.append(names.value(part));
  readPerBird(root.filePath("parts/part_locs.txt"), 5, sampleOf,
              [&](int sample, const TextRow& row) {
                const int part = row.integer(1);
                if (part < 1 || part > names.size())
                  row.fail(Text::tr("there is no part %1").arg(part));
                auto& parts = dataset.samples[sample].parts;
                parts.resize(names.size());
                if (row.integer(4) != 0) parts[part - 1] = QPointF(row.number(2), row.number(3));
              });
}

}  // namespace

std::optional<Listing> importBird200(const QDir& folder, const Job& /*job*/) {
  const auto root = placeHolding(folder, {".", "CUB_200_2011"}, "image_class_labels.txt");
  if (!root || !root->exists("images.txt")) return std::nullopt;
  Listing listing = benchmarkListing(*root, "Bird-200");
  const QHash<int, QString> names = readByNumber(root->filePath("classes.txt"));
  const QHash<int, QString> labels = readByNumber(root->filePath("image_class_labels.txt"));
  QHash<int, int> sampleOf;
  for (const TextRow& row : readFieldRows(root->filePath("images.txt"), 2)) {
    const QString name = names.value(labels.value(row.integer(0)).toInt());
    if (name.isEmpty()) {
      row.fail(Text::tr("image_class_labels.txt and classes.txt give this image no class"));
    }
    sampleOf.insert(row.integer(0), listing.add("images/" + row.cell(1).replace('\\', '/'), name));
  }
  readPerBird(root->filePath("train_test_split.txt"), 2, sampleOf,
              [&](int sample, const TextRow& row) {
                listing.assign(sample, row.integer(1) == 1 ? Role::Train : Role::Test);
              });
  readPerBird(root->filePath("bounding_boxes.txt"), 5, sampleOf,
              [&](int sample, const TextRow& row) {
                listing.dataset.samples[sample].box =
                    QRectF(row.number(1), row.number(2), row.number(3), row.number(4));
              });
  readBirdParts(*root, sampleOf, listing.dataset);
  return listing;
}

}  // namespace poolbench

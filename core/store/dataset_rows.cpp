#include "core/store/dataset_rows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace poolbench {
namespace {

QString pathsDigest(const Dataset& dataset) {
  Hasher hasher;
  hasher.add(dataset.name).add(dataset.source).add(dataset.root);
  for (const Sample& sample : dataset.samples) hasher.add(sample.path);
  return hasher.digest().hex();
}

void writeImages(Database& database, std::int64_t id, const Dataset& dataset) {
  QSqlQuery insert = database.prepare("INSERT OR REPLACE INTO images VALUES (?, ?, ?, ?, ?)");
  int position = 0;
  for (const Sample& sample : dataset.samples) {
    database.execute(insert, {sqlId(id), position++, sample.path, toBlob(sample.labels),
                              toBlob(sample.ignoredLabels)});
  }
}

}  // namespace

std::int64_t writeDataset(Database& database, const Dataset& dataset, bool relocate) {
  const QString fingerprint = dataset.fingerprint.hex();
  const QString paths = pathsDigest(dataset);
  const QString find = "SELECT id FROM datasets WHERE fingerprint = ? AND (paths_digest = ? OR ?)";
  if (const auto id = database.integer(find, {fingerprint, paths, !relocate})) return *id;

  const QString classes =
      QJsonDocument(QJsonArray::fromStringList(dataset.classes)).toJson(QJsonDocument::Compact);
  database.run(
      "INSERT INTO datasets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (fingerprint) DO UPDATE SET name = excluded.name, source = excluded.source, "
      "root = excluded.root, layout = excluded.layout, paths_digest = excluded.paths_digest",
      {fingerprint, dataset.name, dataset.source, dataset.root, dataset.layout, dataset.benchmark,
       dataset.synthetic, dataset.multiLabel, classes, paths});
  const std::int64_t id = database.integer(find, {fingerprint, paths, false}).value_or(0);
  writeImages(database, id, dataset);
  return id;
}

Dataset readDataset(Database& database, std::int64_t splitSet) {
  QSqlQuery row = database.run(
      "SELECT datasets.* FROM datasets JOIN split_sets ON dataset = datasets.id "
      "WHERE split_sets.id = ?",
      {sqlId(splitSet)});
  database.next(row);
  Dataset dataset;
  dataset.fingerprint = digestFromHex(row.value("fingerprint").toString());
  dataset.name = row.value("name").toString();
  dataset.source = row.value("source").toString();
  dataset.root = row.value("root").toString();
  dataset.layout = row.value("layout").toString();
  dataset.benchmark = row.value("benchmark").toString();
  dataset.synthetic = row.value("synthetic").toBool();
  dataset.multiLabel = row.value("multi_label").toBool();
  dataset.classes =
      QJsonDocument::fromJson(row.value("classes").toByteArray()).toVariant().toStringList();

  QSqlQuery images = database.run(
      "SELECT path, labels, ignored_labels FROM images WHERE dataset = ? ORDER BY position",
      {row.value("id")});
  while (database.next(images)) {
    dataset.samples.push_back({images.value(0).toString(), fromBlob<int>(images.value(1)),
                               fromBlob<int>(images.value(2))});
  }
  return dataset;
}

std::int64_t writeSplitSet(Database& database, std::int64_t dataset,
                           const std::vector<Split>& splits) {
  Hasher hasher;
  for (const Split& split : splits) {
    hasher.addBytes(toBlob(split.train)).addBytes(toBlob(split.validation));
    hasher.addBytes(toBlob(split.test)).addBytes(toBlob(split.pinned));
  }
  const QVariantList key{sqlId(dataset), hasher.digest().hex()};
  const auto stored =
      database.integer("SELECT id FROM split_sets WHERE dataset = ? AND members_digest = ?", key);
  if (stored) return *stored;

  const QVariant id =
      database.run("INSERT INTO split_sets VALUES (NULL, ?, ?)", key).lastInsertId();
  QSqlQuery insert = database.prepare("INSERT INTO splits VALUES (?, ?, ?, ?, ?, ?)");
  int position = 0;
  for (const Split& split : splits) {
    database.execute(insert, {id, position++, toBlob(split.train), toBlob(split.validation),
                              toBlob(split.test), toBlob(split.pinned)});
  }
  return id.toLongLong();
}

std::vector<Split> readSplitSet(Database& database, std::int64_t splitSet) {
  QSqlQuery rows = database.run(
      "SELECT train, validation, test, pinned FROM splits WHERE split_set = ? ORDER BY position",
      {sqlId(splitSet)});
  std::vector<Split> splits;
  while (database.next(rows)) {
    splits.push_back({fromBlob<int>(rows.value(0)), fromBlob<int>(rows.value(1)),
                      fromBlob<int>(rows.value(2)), fromBlob<int>(rows.value(3))});
  }
  return splits;
}

void removeUnusedDatasets(Database& database) {
  database.run("DELETE FROM split_sets WHERE id NOT IN (SELECT split_set FROM runs)");
  database.run("DELETE FROM datasets WHERE id NOT IN (SELECT dataset FROM split_sets)");
}

}  // namespace poolbench

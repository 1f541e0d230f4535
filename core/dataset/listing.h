#pragma once

#include <QHash>
#include <optional>

#include "core/dataset/dataset.h"

namespace poolbench {

enum class Role { Train, Validation, Test };

/// The role that a folder or a cell such as "Training" or "val" names.
std::optional<Role> roleNamed(const QString& name);

/// What an importer found, before any image is read. `dataset` holds every listed sample, and its
/// given splits index those.
struct Listing {
  Listing(const QString& root, const QString& layout);

  /// The class's index, which a new name is given.
  int label(const QString& className);
  /// The index of the sample with this path, which is added if it is new.
  int add(const QString& path);
  /// The same, and a new sample gets this class.
  int add(const QString& path, const QString& className);
  bool contains(const QString& path) const { return samples_.contains(path); }
  void skipOutsideClasses(const QString& path);
  void assign(int sample, Role role, int split = 0);

  Dataset dataset;
  /// Whether an image is skipped if its box lies outside it.
  bool skipsMisplacedBoxes = false;

 private:
  QHash<QString, int> labels_;
  QHash<QString, int> samples_;
};

/// Reads the listed images, and drops those that cannot be read. The others keep their order.
Dataset auditListing(Listing listing, const Cache& cache, const Job& job);

/// Orders the classes by name and the samples by content, closes any leak in the given splits,
/// drops the classes without images, and takes the fingerprint.
void settleDataset(Dataset& dataset);

}  // namespace poolbench

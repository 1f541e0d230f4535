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
  /// Adds a sample, and returns its index.
  int add(const QString& path, const QString& className);
  void assign(int sample, Role role, int split = 0);

  Dataset dataset;

 private:
  QHash<QString, int> labels_;
};

/// Reads the listed images, and drops those that cannot be read. The others keep their order.
Dataset auditListing(Listing listing, const Cache& cache, const Job& job);

/// Orders the classes by name and the samples by content, closes any leak in the given splits,
/// drops the classes without images, and takes the fingerprint.
void settleDataset(Dataset& dataset);

}  // namespace poolbench

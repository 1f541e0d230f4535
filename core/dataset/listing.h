#pragma once

#include <QHash>
#include <optional>

#include "core/dataset/dataset.h"

namespace poolbench {

/// `Evaluation` is the test unless something else is, and then it is validation.
enum class Role { Train, Validation, Test, Evaluation };

/// The role that a folder or a cell such as "Training" or "val" names.
std::optional<Role> roleNamed(const QString& name);

/// Equal for names of one class: "Cat" and "cat" are one, but the letters "A" and "a" are two.
QString labelKey(const QString& label);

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
  /// The samples whose role is `Evaluation`, which join the first split.
  std::vector<int> evaluated;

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

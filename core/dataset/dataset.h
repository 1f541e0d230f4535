#pragma once

#include <QRectF>
#include <QSize>
#include <QStringList>
#include <optional>
#include <vector>

#include "core/cache/cache.h"
#include "core/compute/job.h"

namespace poolbench {

/// One readable image. Boxes and parts are in pixels of the upright picture.
struct Sample {
  QString path;                      ///< Relative to the dataset's root, or absolute.
  std::vector<int> labels{};         ///< Exactly one, unless the dataset is multi-label.
  std::vector<int> ignoredLabels{};  ///< Classes for which it is neither positive nor negative.
  QString group{};                   ///< Samples of one group stay on one side of a split.
  std::optional<QRectF> box{};
  std::vector<std::optional<QPointF>> parts{};  ///< By part number; empty where hidden.
  Digest content{};                             ///< Of the file's bytes.
  Digest picture{};                             ///< Equal for identical pictures.
  QSize size{};
  bool colour = false;  ///< Whether any pixel is not grey.
};

/// Ascending indices into a dataset's samples.
struct Split {
  std::vector<int> train{};
  std::vector<int> validation{};
  std::vector<int> test{};
  /// Training images that every split shares, so that one vocabulary can serve them all.
  /// Empty when there are none to spare, and in a split that the dataset gives.
  std::vector<int> pinned{};

  bool operator==(const Split&) const = default;
};

struct SkippedFile {
  QString path;
  QString reason;
};

struct Dataset {
  QString source;  ///< The absolute folder or list file that `openDataset` opens again.
  QString root;    ///< The absolute folder that sample paths start from.
  QString name;    ///< For titles and tables.
  QString layout;  ///< How it was read, such as "folders", "split-folders", "list" or "voc07".
  QString
      benchmark;  ///< The papers' name for it, such as "Scene-15"; empty if it is none of theirs.
  bool synthetic = false;
  bool multiLabel = false;
  bool paperCrops = false;              ///< Whether the paper crops its images to their boxes.
  std::optional<int> paperTrainImages;  ///< Per class.
  int whiteLevel = 0;  ///< The sample value that is white in its images of more than 8 bits.
  QStringList classes;
  QStringList partNames;
  QString groupColumn;         ///< The column of a list file that gives the groups.
  QStringList ignoredColumns;  ///< Those of a list file that mean nothing here.
  QStringList notes;           ///< Sentences on what its score means, where that may surprise.
  /// Ordered by content, not by name, so that renaming a file changes no index and no cache key.
  std::vector<Sample> samples;
  std::vector<Split> givenSplits;
  std::vector<SkippedFile> skipped;
  /// Images that a given split leaves out: it tests their picture or group, or gives them no role.
  std::vector<SkippedFile> withheld;
  /// Of the images, class names, labels, groups, boxes, parts and given splits; not of any path.
  Digest fingerprint;

  QString pathOf(const Sample& sample) const;
};

/// Recognizes the layout at `source`, and reads each image that the cache does not vouch for.
/// Throws InputError when there is no dataset there. If it lists images and none can be read,
/// it has no samples and no classes, and `skipped` says why.
Dataset openDataset(const QString& source, const Cache& cache, const Job& job);

/// Unlabelled samples, in the order given, from image files and from folders at any depth.
/// `root` is empty and the paths are as given.
Dataset openImages(const QStringList& paths, const Cache& cache, const Job& job);

/// The number of images with each label.
std::vector<int> classCounts(const Dataset& dataset);

/// Each set of two or more identical pictures.
std::vector<std::vector<int>> duplicateGroups(const Dataset& dataset);

}  // namespace poolbench

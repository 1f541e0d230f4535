#include "core/dataset/layouts/folders.h"

#include <QFileInfo>
#include <QSet>
#include <algorithm>

#include "core/compute/errors.h"
#include "core/dataset/files.h"
#include "core/dataset/image_formats.h"

namespace poolbench {
namespace {

/// Empty unless the image is in a folder under `prefix`.
QString firstFolder(const QString& image, const QString& prefix) {
  const qsizetype end = image.startsWith(prefix) ? image.indexOf('/', prefix.size()) : -1;
  return end < 0 ? QString() : image.first(end).mid(prefix.size());
}

QSet<QString> foldersUnder(const QString& prefix, const QStringList& images) {
  QSet<QString> folders;
  for (const QString& image : images) folders.insert(firstFolder(image, prefix));
  folders.remove({});
  return folders;
}

/// Also reads `seg_train` and `test-set`.
std::optional<Role> roleOfFolder(QString name) {
  if (const std::optional<Role> role = roleNamed(name)) return role;
  const QStringList words = name.replace('_', ' ').replace('-', ' ').split(' ');
  for (const QString& word : words) {
    if (const std::optional<Role> role = roleNamed(word)) return role;
  }
  return std::nullopt;
}

/// A class may be called `train`, so it takes two roles, and classes inside the first.
bool holdsSplitFolders(const QString& prefix, const QStringList& images) {
  bool training = false;
  bool heldOut = false;
  for (const QString& folder : foldersUnder(prefix, images)) {
    const std::optional<Role> role = roleOfFolder(folder);
    training |= role == Role::Train && !foldersUnder(prefix + folder + '/', images).isEmpty();
    heldOut |= role && role != Role::Train;
  }
  return training && heldOut;
}

/// Archives often repeat the name, as in `train/train`. Any other lone folder is a class.
QString classPrefixOf(const QString& folder, const QString& prefix, const QStringList& images) {
  const QString once = prefix + folder + '/';
  const bool repeated = foldersUnder(once, images) == QSet{folder} &&
                        !foldersUnder(once + folder + '/', images).isEmpty();
  return once + (repeated ? folder + '/' : QString());
}

/// Where the class folders of each role are.
QHash<QString, QString> classPrefixesOfRoles(const QString& prefix, const QStringList& images) {
  QHash<QString, QString> prefixes;
  for (const QString& folder : foldersUnder(prefix, images)) {
    if (roleOfFolder(folder)) prefixes[folder] = classPrefixOf(folder, prefix, images);
  }
  return prefixes;
}

/// A folder that mirrors the training folder is a side of a split, and not a class.
void refuseUnnamedSplit(const QString& root, const QString& prefix, const QStringList& images) {
  const auto classesIn = [&](const QString& folder) {
    QSet<QString> keys;
    for (const QString& name : foldersUnder(classPrefixOf(folder, prefix, images), images))
      keys.insert(labelKey(name));
    return keys;
  };
  QStringList folders = foldersUnder(prefix, images).values();
  folders.sort();
  for (const QString& training : folders) {
    if (roleOfFolder(training) != Role::Train) continue;
    const QSet<QString> trained = classesIn(training);
    if (trained.size() < 2) continue;
    for (const QString& sibling : folders) {
      if (sibling == training) continue;
      const QSet<QString> own = classesIn(sibling);
      if (2 * (own & trained).size() <= own.size()) continue;
      throw InputError(Text::tr("In %1, \"%2\" has the same subfolders as \"%3\", but its name "
                                "does not say what it is for. Rename it to test or val. If both "
                                "are classes, rename \"%3\".")
                           .arg(root, sibling, training));
    }
  }
}

}  // namespace

QString wrappingFolders(const QStringList& images) {
  QString prefix;
  for (QSet<QString> folders = foldersUnder(prefix, images); folders.size() == 1;) {
    const QString inner = prefix + *folders.begin() + '/';
    folders = foldersUnder(inner, images);
    if (!folders.isEmpty()) prefix = inner;
  }
  return prefix;
}

QStringList listImages(const QString& folder, std::vector<SkippedFile>& skipped, const Job& job) {
  FileTree tree = listFiles(folder, job);
  for (const SkippedFile& unreadable : tree.unreadableFolders) {
    if (unreadable.path.isEmpty()) {
      throw readError(folder, unreadable.reason);
    }
    skipped.push_back(unreadable);
  }
  tree.files.removeIf([&](const QString& file) {
    job.throwIfCancelled();
    return !looksLikeImage(folder + '/' + file);
  });
  return tree.files;
}

Listing listClassFolders(const QString& folder, const Job& job) {
  Listing listing(folder, "folders");
  const QStringList images = listImages(folder, listing.dataset.skipped, job);
  const QString prefix = wrappingFolders(images);
  if (foldersUnder(prefix, images).isEmpty()) {
    for (const QString& image : images) listing.add(image, QFileInfo(folder).fileName());
    return listing;
  }

  const bool split = holdsSplitFolders(prefix, images);
  if (split) listing.dataset.layout = "split-folders";
  if (!split) refuseUnnamedSplit(folder, prefix, images);
  const auto rolePrefixes =
      split ? classPrefixesOfRoles(prefix, images) : QHash<QString, QString>();
  for (const QString& image : images) {
    const QString top = firstFolder(image, prefix);
    const auto rolePrefix = rolePrefixes.find(top);
    const QString name = !split                             ? top
                         : rolePrefix == rolePrefixes.end() ? QString()
                                                            : firstFolder(image, *rolePrefix);
    if (name.isEmpty()) {
      listing.skipOutsideClasses(image);
      continue;
    }
    const int sample = listing.add(image, name);
    if (const auto role = split ? roleOfFolder(top) : std::nullopt) listing.assign(sample, *role);
  }
  return listing;
}

}  // namespace poolbench

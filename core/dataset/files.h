#pragma once

#include <QByteArray>
#include <QStringList>
#include <optional>
#include <vector>

#include "core/compute/errors.h"
#include "core/dataset/dataset.h"

// Qt passes over file names that are not UTF-8. These functions reach them too, by writing each
// such byte as a private-use character.
namespace poolbench {

QByteArray nativePath(const QString& path);

/// The first `limit` bytes of a regular file. Throws InputError with the cause alone.
QByteArray readFileStart(const QString& path, qint64 limit);
/// The same for a whole file, which it refuses if it is larger than `limit`.
QByteArray readWholeFile(const QString& path, qint64 limit);

/// Names the file, and why it could not be read.
InputError readError(const QString& path, const QString& cause);

/// Changes whenever the file does. Empty for a missing file, and for one so new that another write
/// could share its time.
std::optional<Digest> fileStamp(const QString& path);

/// Not hidden, and not left behind by a file manager or an archiver.
bool isVisibleName(const QString& name);

struct FileTree {
  QStringList files;  ///< Sorted, and relative to the folder.
  std::vector<SkippedFile> unreadableFolders;
};

/// The visible files at any depth. Links are followed, but no folder is entered twice.
FileTree listFiles(const QString& folder, const Job& job);

}  // namespace poolbench

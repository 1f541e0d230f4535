#include "core/dataset/synthetic.h"

#include <QDir>
#include <QFile>
#include <QImageWriter>
#include <QLockFile>
#include <algorithm>

#include "core/cache/digest.h"
#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/dataset/scenes.h"

namespace poolbench {
namespace {

/// Raise it when the scenes change, so that an old sample is drawn again.
constexpr int kSceneVersion = 2;

/// Holds the recipe's digest, and then the files drawn from it.
QString sceneManifestPath(const QString& folder) { return folder + "/.poolbench-synthetic"; }

QStringList sceneFiles(const SyntheticOptions& options) {
  QStringList files;
  for (int label = 0; label < options.classes; ++label) {
    for (int number = 1; number <= options.imagesPerClass; ++number) {
      files.append(sceneClassName(label) + QString("/%1.jpg").arg(number, 3, 10, QChar('0')));
    }
  }
  return files;
}

[[noreturn]] void throwUnwritableScene(const QString& path, const QString& cause) {
  throw Error(Text::tr("Cannot write the sample dataset at %1: %2").arg(path, cause));
}

void writeSceneManifest(const QString& folder, const QStringList& lines) {
  QFile file(sceneManifestPath(folder));
  if (!file.open(QIODevice::WriteOnly) || file.write(lines.join('\n').toUtf8()) < 0 ||
      !file.flush()) {
    throwUnwritableScene(folder, file.errorString());
  }
}

void writeScene(const QString& path, int label, int number, const SyntheticOptions& options) {
  Random random(Hasher().add(options.seed).add(label).add(number).digest().low);
  const QImage scene = drawScene(label, options.side, random);
  QImageWriter writer(path, "jpeg");
  writer.setQuality(92);
  if (!writer.write(options.colour ? scene : scene.convertToFormat(QImage::Format_Grayscale8))) {
    throwUnwritableScene(path, writer.errorString());
  }
}

}  // namespace

void writeSyntheticDataset(const QString& folder, const SyntheticOptions& options) {
  QDir root(folder);
  root.mkpath(".");
  QLockFile lock(sceneManifestPath(folder) + ".lock");
  lock.lock();

  Hasher recipe;
  recipe.add(kSceneVersion).add(options.side).add(options.colour).add(options.seed);
  const QStringList files = sceneFiles(options);
  const QStringList manifest = QStringList(recipe.digest().hex()) + files;
  QFile old(sceneManifestPath(folder));
  const QStringList drawn =
      old.open(QIODevice::ReadOnly) ? QString::fromUtf8(old.readAll()).split('\n') : QStringList();
  const auto exists = [&](const QString& file) { return root.exists(file); };
  if (drawn == manifest && std::ranges::all_of(files, exists)) return;

  for (const QString& file : drawn.mid(1)) {
    if (!file.startsWith('/') && !file.contains("..")) root.remove(file);
  }
  writeSceneManifest(folder, QStringList("unfinished") + files);
  for (int label = 0; label < options.classes; ++label) root.mkpath(sceneClassName(label));
  parallelFor(Job(), files.size(), [&](std::size_t index) {
    writeScene(folder + '/' + files[index], index / options.imagesPerClass,
               index % options.imagesPerClass, options);
  });
  writeSceneManifest(folder, manifest);
}

bool isSyntheticDataset(const QString& folder) { return QFile::exists(sceneManifestPath(folder)); }

}  // namespace poolbench

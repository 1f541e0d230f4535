#include "app/outputs.h"

#include <QFileInfo>
#include <algorithm>
#include <functional>

#include "core/compute/errors.h"
#include "core/workspace/matrix_file.h"

namespace poolbench {
namespace {

/// Asks `isInput` about the canonical path of each output that exists already.
void refuseOutputs(const Arguments& arguments, const std::function<bool(const QString&)>& isInput) {
  for (const QString option : {"--out", "--export", "--test", "--validation"}) {
    if (!arguments.has(option)) continue;
    QStringList paths{arguments.text(option)};
    if (option != "--export" && MatrixFile::takes(paths.first()))
      paths << MatrixFile::indexPathOf(paths.first());
    for (const QString& path : std::as_const(paths)) {
      const QFileInfo file(path);
      if (!file.isFile() || !isInput(file.canonicalFilePath())) continue;
      throw InputError(QString("%1 would overwrite %2, which is an input. Choose another name.")
                           .arg(option, path));
    }
  }
}

bool isSameFile(const QString& canonical, const QString& other) {
  return canonical == QFileInfo(other).canonicalFilePath();
}

bool liesInFolder(const QString& canonical, const QString& folder) {
  const QFileInfo place(folder);
  return place.isDir() && canonical.startsWith(place.canonicalFilePath() + '/');
}

/// Importers do not record what they read, so every such file in their folder counts.
bool mayBeAnnotation(const QString& canonical, const Dataset& dataset) {
  return !dataset.layout.endsWith("folders") && liesInFolder(canonical, dataset.source) &&
         QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(canonical).suffix().toLower());
}

}  // namespace

void protectFile(const Arguments& arguments, const QString& input) {
  refuseOutputs(arguments, [&](const QString& output) { return isSameFile(output, input); });
}

void protectDataset(const Arguments& arguments, const Dataset& dataset) {
  refuseOutputs(arguments, [&](const QString& output) {
    const auto isOutput = [&](const auto& file) {
      return isSameFile(output, dataset.pathOf({file.path}));
    };
    return isSameFile(output, dataset.source) || mayBeAnnotation(output, dataset) ||
           std::ranges::any_of(dataset.samples, isOutput) ||
           std::ranges::any_of(dataset.skipped, isOutput);
  });
}

void protectMaps(const Arguments& arguments, const Settings& settings) {
  if (settings.is("descriptors.maps", "none")) return;
  refuseOutputs(arguments, [&](const QString& output) {
    // A matrix of our own has its index beside it.
    return output.endsWith(".npy") && liesInFolder(output, settings.text("descriptors.maps")) &&
           !QFileInfo::exists(MatrixFile::indexPathOf(output));
  });
}

}  // namespace poolbench

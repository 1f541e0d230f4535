#include <QFileInfo>
#include <QImageWriter>
#include <algorithm>

#include "app/commands/commands.h"
#include "app/export.h"
#include "app/outputs.h"
#include "core/compute/atomic_file.h"
#include "core/experiment/options.h"
#include "ui/editor/overlay_painter.h"

namespace poolbench {
namespace {

bool previewIsDrawn(const Arguments& arguments) {
  const QString out = arguments.text("--out");
  return arguments.has("--bins") || (isFigure(out) && !out.endsWith(".png", Qt::CaseInsensitive));
}

Sample sampleAtPath(const Dataset& dataset, const QString& path) {
  const QString wanted = QFileInfo(path).canonicalFilePath();
  const auto found = std::ranges::find_if(dataset.samples, [&](const Sample& sample) {
    return sample.path == path ||
           (!wanted.isEmpty() && QFileInfo(dataset.pathOf(sample)).canonicalFilePath() == wanted);
  });
  if (found != dataset.samples.end()) return *found;
  throw InputError(QString("%1 is no readable image of %2.").arg(path, dataset.source));
}

void savePixels(const QString& path, const QImage& image) {
  const QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
  if (!QImageWriter::supportedImageFormats().contains(format)) {
    throw InputError(
        QString("Cannot write %1: end its name in .png, .jpg, .svg or .pdf.").arg(path));
  }
  writeAtomically(path, [&](QIODevice& file) { return image.save(&file, format); });
}

void previewImage(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  const Settings settings = invocation.settings();
  const QString out = invocation.outputPath();
  QString path = given.text("IMAGE");
  auto dataset = std::make_shared<const Dataset>();
  Sample sample{path};
  if (given.has("--dataset")) {
    dataset = invocation.workspace().open(given.text("--dataset"), invocation.job());
    protectDataset(given, *dataset);
    sample = sampleAtPath(*dataset, path);
    path = dataset->pathOf(sample);
  }

  Overlay overlay{readPicture(path, readOptions(settings, *dataset, sample)).toImage()};
  if (given.has("--bins")) {
    overlay.bins = layoutOf(settings).bins(static_cast<int>(dataset->partNames.size()));
    overlay.parts = partPositions(settings, *dataset, sample);
  }
  if (previewIsDrawn(given)) {
    saveOverlay(out, overlay);
  } else {
    savePixels(out, overlay.picture);
  }
  const QSize size = overlay.picture.size();
  invocation.print({{"path", out},
                    {"width", size.width()},
                    {"height", size.height()},
                    {"bins", static_cast<qint64>(overlay.bins.size())}},
                   QString("Wrote %1. Training reads %2 x %3 pixels.\n")
                       .arg(out, QString::number(size.width()), QString::number(size.height())));
}

}  // namespace

Command previewCommand() {
  return {
      "preview",
      "Write a picture as training reads it",
      "It is upright, opaque and scaled to image.side.",
      withSettingOptions(
          {{"IMAGE", "PATH", "An image file", Option::Required},
           {"--out", "FILE", "The file to write: .png, .svg or .pdf, and without --bins also .jpg",
            Option::Required},
           {"--bins", "", "Draw the layout on it"},
           {"--dataset", "PATH",
            "The image's dataset, for its box, its parts and its brightness scale"}}),
      previewImage,
      previewIsDrawn};
}

}  // namespace poolbench

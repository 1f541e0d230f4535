#include "ui/common/figure.h"

#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/compute/atomic_file.h"
#include "core/compute/errors.h"

namespace poolbench {
namespace {

constexpr int kUnitsPerInch = 96;
constexpr int kPixelsPerUnit = 3;

using PaintOnDevice = std::function<void(QPaintDevice&)>;

void writeSvg(QIODevice& file, QSize size, const PaintOnDevice& paint) {
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  svg.setResolution(kUnitsPerInch);
  svg.setSize(size);
  svg.setViewBox(QRect({}, size));
  svg.setTitle("Poolbench");
  paint(svg);
}

void writePdf(QIODevice& file, QSize size, const PaintOnDevice& paint) {
  QPdfWriter pdf(&file);
  pdf.setCreator("Poolbench");
  pdf.setResolution(kUnitsPerInch);
  pdf.setPageSize(
      QPageSize(QSizeF(size) / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paint(pdf);
}

void writePng(QIODevice& file, QSize size, const PaintOnDevice& paint) {
  QImage image(size * kPixelsPerUnit, QImage::Format_RGB32);
  image.setDevicePixelRatio(kPixelsPerUnit);
  image.fill(Qt::white);
  paint(image);
  if (!image.save(&file, "png")) throw Error(Text::tr("The figure is too large for a PNG file."));
}

}  // namespace

void saveFigureOnDevice(const QString& path, QSize size, const PaintOnDevice& paint) {
  const QString format = QFileInfo(path).suffix().toLower();
  const auto write = format == "svg"   ? writeSvg
                     : format == "pdf" ? writePdf
                     : format == "png" ? writePng
                                       : nullptr;
  if (!write)
    throw InputError(Text::tr("%1: a figure's name ends in .svg, .pdf or .png.").arg(path));
  writeAtomically(path, [&](QIODevice& file) {
    write(file, size, paint);
    return true;
  });
}

void saveFigure(const QString& path, QSize size, const std::function<void(QPainter&)>& paint) {
  saveFigureOnDevice(path, size, [&](QPaintDevice& device) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter);
  });
}

QStringList figureFilters() {
  return {Text::tr("SVG drawing (*.svg)"), Text::tr("PDF document (*.pdf)"),
          Text::tr("PNG image (*.png)")};
}

}  // namespace poolbench

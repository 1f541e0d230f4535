#include "core/dataset/layouts/annotations.h"

#include <matio.h>

#include <QFileInfo>
#include <QHash>
#include <QXmlStreamReader>
#include <cmath>
#include <memory>

#include "core/compute/errors.h"
#include "core/compute/parallel.h"
#include "core/dataset/files.h"
#include "core/dataset/text_files.h"

namespace poolbench {
namespace {

using MatVariable = std::unique_ptr<matvar_t, void (*)(matvar_t*)>;

[[noreturn]] void throwBadVariable(const QString& path, const char* variable) {
  throw InputError(Text::tr("Cannot read %1: its MATLAB variable \"%2\" is missing or damaged.")
                       .arg(path, variable));
}

MatVariable readMatVariable(const QString& path, const char* variable) {
  const std::unique_ptr<mat_t, int (*)(mat_t*)> file(Mat_Open(nativePath(path), MAT_ACC_RDONLY),
                                                     Mat_Close);
  MatVariable value(file ? Mat_VarRead(file.get(), variable) : nullptr, Mat_VarFree);
  if (!value || value->isComplex) throwBadVariable(path, variable);
  return value;
}

template <class Stored>
std::vector<double> valuesAs(const matvar_t& value) {
  const auto* first = static_cast<const Stored*>(value.data);
  return {first, first + (first ? value.nbytes / sizeof(Stored) : 0)};
}

/// Empty for a type that no benchmark uses.
std::vector<double> valuesOf(const matvar_t& value) {
  if (value.class_type == MAT_C_SPARSE) return {};
  switch (value.data_type) {
    case MAT_T_DOUBLE:
      return valuesAs<double>(value);
    case MAT_T_SINGLE:
      return valuesAs<float>(value);
    case MAT_T_UTF8:
    case MAT_T_UINT8:
      return valuesAs<quint8>(value);
    case MAT_T_UTF16:
    case MAT_T_UINT16:
      return valuesAs<quint16>(value);
    case MAT_T_INT16:
      return valuesAs<qint16>(value);
    case MAT_T_UINT32:
    case MAT_T_INT32:
      return valuesAs<qint32>(value);
    case MAT_T_UINT64:
    case MAT_T_INT64:
      return valuesAs<qint64>(value);
    default:
      return {};
  }
}

std::optional<QRectF> boxAroundObjects(const QString& path, int origin) {
  QXmlStreamReader xml(readTextFile(path));
  QRectF around;
  // The boxes of an object's parts are nested deeper, and are passed over.
  const auto eachChild = [&](const char* name, const auto& read) {
    while (xml.readNextStartElement()) {
      if (xml.name() == QLatin1String(name)) {
        read();
      } else {
        xml.skipCurrentElement();
      }
    }
  };
  const auto readBox = [&] {
    QHash<QString, QString> edges;
    while (xml.readNextStartElement()) {
      const QString name = xml.name().toString();
      edges[name] = xml.readElementText();
    }
    const TextRow row{path,
                      static_cast<int>(xml.lineNumber()),
                      {edges["xmin"], edges["ymin"], edges["xmax"], edges["ymax"]}};
    around |= boxOfPixels(row.number(0), row.number(1), row.number(2), row.number(3), origin);
  };
  if (xml.readNextStartElement()) eachChild("object", [&] { eachChild("bndbox", readBox); });
  if (xml.hasError()) {
    throw readError(path, xml.errorString());
  }
  return around.isEmpty() ? std::nullopt : std::optional(around);
}

}  // namespace

std::vector<double> readMatNumbers(const QString& path, const char* variable) {
  std::vector<double> values = valuesOf(*readMatVariable(path, variable));
  if (values.empty()) throwBadVariable(path, variable);
  return values;
}

std::vector<int> readMatIndices(const QString& path, const char* variable, int highest) {
  const std::vector<double> values = readMatNumbers(path, variable);
  for (const double value : values) {
    if (value < 1 || value > highest || value != std::floor(value))
      throwBadVariable(path, variable);
  }
  return {values.begin(), values.end()};
}

QStringList readMatStrings(const QString& path, const char* variable) {
  const MatVariable cells = readMatVariable(path, variable);
  if (cells->class_type != MAT_C_CELL || !cells->data) throwBadVariable(path, variable);
  QStringList strings(cells->nbytes / sizeof(matvar_t*));
  for (int index = 0; index < strings.size(); ++index) {
    const matvar_t* cell = Mat_VarGetCell(cells.get(), index);
    if (!cell || cell->class_type != MAT_C_CHAR) throwBadVariable(path, variable);
    for (const double code : valuesOf(*cell)) strings[index] += QChar(static_cast<char16_t>(code));
  }
  return strings;
}

QRectF boxOfPixels(double left, double top, double right, double bottom, int origin) {
  return QRectF(QPointF(std::max(left - origin, 0.0), std::max(top - origin, 0.0)),
                QPointF(right + 1 - origin, bottom + 1 - origin));
}

void readVocBoxes(Dataset& dataset, const std::function<QString(const Sample&)>& fileOf, int origin,
                  const Job& job) {
  parallelFor(job.silent(), dataset.samples.size(), [&](std::size_t index) {
    Sample& sample = dataset.samples[index];
    const QString path = dataset.root + '/' + fileOf(sample);
    if (QFileInfo::exists(path)) sample.box = boxAroundObjects(path, origin);
  });
}

}  // namespace poolbench

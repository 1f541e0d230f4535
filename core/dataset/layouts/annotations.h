#pragma once

#include <QRectF>
#include <QStringList>
#include <functional>
#include <vector>

#include "core/dataset/dataset.h"

// The benchmarks' annotation files. Errors are InputError, and name the file.
namespace poolbench {

/// A numeric variable of a MATLAB file.
std::vector<double> readMatNumbers(const QString& path, const char* variable);
/// The same, where each must be a whole number from 1 to `highest`.
std::vector<int> readMatIndices(const QString& path, const char* variable, int highest);
/// A cell array of strings.
QStringList readMatStrings(const QString& path, const char* variable);

/// The box whose first and last pixels these are, where the image's first pixel is `origin`.
QRectF boxOfPixels(double left, double top, double right, double bottom, int origin);

/// Gives each sample that has a file in PASCAL VOC's format the box around all its objects.
void readVocBoxes(Dataset& dataset, const std::function<QString(const Sample&)>& fileOf, int origin,
                  const Job& job);

}  // namespace poolbench

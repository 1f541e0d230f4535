#pragma once

#include <QJsonObject>

#include "core/experiment/experiment.h"

namespace poolbench {

/// Billions of multiplications and additions a second on one core, for each kind of product.
QJsonObject measurePeak();

/// The mean accuracy of an `ifv` or `llc` experiment with the same vocabularies and splits, but
/// with floats in place of every rounded descriptor, weight and pooled value.
double fullPrecisionAccuracy(const Experiment& experiment, const Cache& cache);

}  // namespace poolbench

#pragma once

#include "app/invocation.h"
#include "core/experiment/model.h"

namespace poolbench {

/// MODEL, and the options that `modelInputs` reads.
std::vector<Option> modelInputOptions();
/// The images to apply a model to.
Dataset modelInputs(Invocation& invocation);

/// Saves the model, and prints what it holds.
void saveAndReportModel(Invocation& invocation, const Model& model, const QString& path);

}  // namespace poolbench

#pragma once

#include "app/invocation.h"
#include "core/experiment/model.h"

namespace poolbench {

/// Saves the model, and prints what it holds.
void saveAndReportModel(Invocation& invocation, const Model& model, const QString& path);

}  // namespace poolbench

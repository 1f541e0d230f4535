#pragma once

#include "app/invocation.h"
#include "core/experiment/model.h"

namespace poolbench {

struct ModelInputs {
  Model model;
  Dataset images;
};

/// The options that `modelInputs` reads.
std::vector<Option> modelInputOptions();
/// A saved model, and the images to apply it to.
ModelInputs modelInputs(Invocation& invocation);
/// The images at `paths`, as the model reads them. It reports those that were skipped.
Dataset imagesForModel(Invocation& invocation, const Model& model, const QStringList& paths);

/// --out, refused at once if it holds anything but a model.
QString modelOutputPath(const Invocation& invocation);
/// Saves the model, and prints what it holds.
void saveAndReportModel(Invocation& invocation, const Model& model, const QString& path);

}  // namespace poolbench

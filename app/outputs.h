#pragma once

#include "app/command.h"
#include "core/dataset/dataset.h"
#include "core/settings/settings.h"

// Each of these throws InputError if a file that the arguments ask to write is such an input.
namespace poolbench {

void protectFile(const Arguments& arguments, const QString& input);
/// Its list, its images and its annotations.
void protectDataset(const Arguments& arguments, const Dataset& dataset);
/// The feature maps in the folder that the settings name.
void protectMaps(const Arguments& arguments, const Settings& settings);

}  // namespace poolbench

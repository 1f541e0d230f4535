#pragma once

#include "core/experiment/experiment.h"

namespace poolbench {

/// Replaces each `auto` that depends on other settings alone.
void resolveByEncoding(Settings& settings);

/// Replaces those that depend on the training images, and throws InputError if the settings do not
/// fit each other or the dataset.
void resolveSettings(Experiment& experiment);

}  // namespace poolbench

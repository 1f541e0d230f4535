#pragma once

#include "core/experiment/model.h"

namespace poolbench {

/// As `openImages`. Files of the dataset that the model learnt from get the boxes and parts that it
/// needs, so that they are read as an experiment reads them. A file with several boxes is one
/// sample for each. Throws InputError if the model needs parts and an image has none.
Dataset openImagesFor(const Model& model, const QStringList& paths, const Cache& cache,
                      const Job& job);

/// Says how many of the images have no box, if the model learnt from images cropped to theirs.
/// Empty if there are none.
QString uncroppedNote(const Model& model, const Dataset& images);

/// Writes each image's normalized vector as a MatrixFile.
void saveVectors(const QString& path, const Model& model, const Dataset& images, const Job& job);

/// The model, reading its feature maps from another folder.
Model withMapsFolder(const Model& model, const QString& folder);

/// Throws InputError if an image from elsewhere would get, by its name alone, one of the feature
/// maps of the model's own dataset.
void requireOwnMaps(const Model& model, const Dataset& images);

}  // namespace poolbench

#include "core/workspace/model_inputs.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <map>
#include <set>

#include "core/compute/errors.h"
#include "core/dataset/layouts/benchmarks.h"
#include "core/dataset/layouts/list_file.h"
#include "core/dataset/units.h"
#include "core/experiment/features/map_files.h"
#include "core/experiment/models/model_data.h"
#include "core/workspace/matrix_file.h"

namespace poolbench {
namespace {

using SamplesByPath = std::multimap<QString, const Sample*>;

bool learntFromCrops(const Model& model) {
  return model.settings().is("image.crop", "true") && boxCount(model.data().trainedOn) > 0;
}

/// How many of the training images are listed there with the same box.
std::ptrdiff_t trainingImagesIn(const Dataset& listed, const Dataset& trainedOn) {
  SamplesByPath known;
  for (const Sample& sample : listed.samples) known.emplace(sample.path, &sample);
  return std::ranges::count_if(trainedOn.samples, [&](const Sample& sample) {
    const auto [first, end] = known.equal_range(sample.path);
    return std::any_of(first, end,
                       [&](const auto& entry) { return entry.second->box == sample.box; });
  });
}

/// A model keeps only its training images and their root folder. The rest are in the benchmark or
/// the list file there that agrees best with those. No image is read.
Dataset annotationsOf(const Dataset& trainedOn, const Job& job) {
  Dataset best = trainedOn;
  std::ptrdiff_t most = 0;
  const auto consider = [&](Listing listing) {
    if (const std::ptrdiff_t found = trainingImagesIn(listing.dataset, trainedOn); found > most) {
      most = found;
      best = std::move(listing.dataset);
    }
  };
  if (std::optional<Listing> benchmark = listBenchmark(trainedOn.root, job))
    consider(std::move(*benchmark));
  if (most > 0) return best;
  for (const QFileInfo& file :
       QDir(trainedOn.root).entryInfoList({"*.csv", "*.tsv", "*.txt"}, QDir::Files)) {
    job.throwIfCancelled();
    try {
      consider(listFromFile(file.filePath()));
    } catch (const InputError&) {
      // It is some other text file.
    }
  }
  return best;
}

/// The model's numbers for the sample's classes. A loose image has the class of the nearest folder
/// around it that is named after one.
std::vector<int> labelsInModel(const Model& model, const Dataset& images, const Sample& sample) {
  QStringList names;
  for (const int label : sample.labels) names << images.classes[label];
  if (images.classes.isEmpty()) {
    for (const QString& folder : QFileInfo(sample.path).absolutePath().split('/')) {
      if (model.classes().contains(folder)) names = {folder};
    }
  }
  std::vector<int> labels;
  for (const QString& name : names) {
    if (const qsizetype label = model.classes().indexOf(name); label >= 0) labels.push_back(label);
  }
  return labels;
}

}  // namespace

Dataset openImagesFor(const Model& model, const QStringList& paths, const Cache& cache,
                      const Job& job) {
  Dataset images = openImages(paths, cache, job);
  const Dataset& trainedOn = model.data().trainedOn;
  if (!learntFromCrops(model) && trainedOn.partNames.isEmpty()) return images;

  const Dataset listed = annotationsOf(trainedOn, job);
  SamplesByPath byFile;
  for (const Sample& sample : listed.samples)
    byFile.emplace(QFileInfo(listed.pathOf(sample)).canonicalFilePath(), &sample);
  byFile.erase(QString());
  images.partNames = trainedOn.partNames;
  for (Sample& image : std::exchange(images.samples, {})) {
    const auto [first, end] = byFile.equal_range(QFileInfo(image.path).canonicalFilePath());
    if (first == end) {
      images.partNames.clear();
      images.samples.push_back(image);
    }
    for (auto entry = first; entry != end; ++entry) {
      image.box = entry->second->box;
      image.parts = entry->second->parts;
      images.samples.push_back(image);
    }
  }
  // A class that was added without them would be known by its empty bins.
  model.data().requireParts(images);
  return images;
}

QString uncroppedNote(const Model& model, const Dataset& images) {
  const auto whole = std::ssize(images.samples) - boxCount(images);
  if (whole == 0 || !learntFromCrops(model)) return {};
  return Text::tr(
             "The model learnt from images cropped to their boxes. No box is known for %1 of "
             "%2 images, so those are read whole.")
      .arg(whole)
      .arg(images.samples.size());
}

void saveVectors(const QString& path, const Model& model, const Dataset& images, const Job& job) {
  MatrixFile file(path, MatrixFile::Kind::Features, std::ssize(images.samples), model.dimensions(),
                  model.classes());
  model.encode(images, job, [&](int index, std::span<const float> vector) {
    const Sample& sample = images.samples[index];
    file.addRow(sample.path, labelsInModel(model, images, sample), vector);
  });
  file.commit();
}

Model withMapsFolder(const Model& model, const QString& folder) {
  const auto data = std::make_shared<ModelData>(model.data());
  data->settings.set("descriptors.maps", QFileInfo(folder).absoluteFilePath());
  return Model(data);
}

void requireOwnMaps(const Model& model, const Dataset& images) {
  if (model.settings().is("descriptors.maps", "none")) return;
  const Dataset& trainedOn = model.data().trainedOn;
  std::set<Digest> learnt;
  for (const Sample& sample : trainedOn.samples) learnt.insert(sample.content);
  const MapFiles maps(model.settings(), images);
  const auto folderOf = [](const QString& path) {
    return QFileInfo(path).dir().canonicalPath() + '/';
  };
  const QString root = QDir(trainedOn.root).canonicalPath() + '/';
  for (const Sample& sample : images.samples) {
    const QString image = images.pathOf(sample);
    const QString folder = folderOf(image);
    if (learnt.contains(sample.content) || (root != "/" && folder.startsWith(root))) continue;
    if (const QString map = maps.pathOf(sample); folderOf(map) != folder) {
      throw InputError(Text::tr("%1 is not in the model's dataset, so %2 may be another image's "
                                "feature map. Put its map beside it, or name the folder of maps "
                                "with --maps on the command line.")
                           .arg(image, map));
    }
  }
  requireDistinctMaps(model.settings(), {&trainedOn, &images});
}

}  // namespace poolbench

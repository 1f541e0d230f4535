#include "app/saved_models.h"

#include <QFileInfo>

#include "app/outputs.h"
#include "app/stored_runs.h"
#include "app/terminal/output.h"
#include "core/experiment/features/map_files.h"
#include "core/workspace/model_inputs.h"

namespace poolbench {
namespace {

void noteUncropped(Invocation& invocation, const Model& model, const Dataset& images) {
  if (const QString note = uncroppedNote(model, images); !note.isEmpty()) invocation.note(note);
}

}  // namespace

std::vector<Option> modelInputOptions() {
  return {{"MODEL", "PATH", "A model file", Option::Required},
          {"PATH", "PATH", "Images, and folders of images at any depth", Option::OneOrMore},
          {"--dataset", "", "Read the one PATH as a dataset, with its labels, boxes and parts"},
          {"--maps", "DIR", "The folder of the images' feature maps, for a model that pools maps"}};
}

Dataset imagesForModel(Invocation& invocation, const Model& model, const QStringList& paths) {
  for (const QString& path : paths) {
    if (!QFileInfo::exists(path))
      throw InputError(QString("The folder or file %1 does not exist.").arg(path));
  }
  Dataset images = openImagesFor(model, paths, invocation.workspace().cache(), invocation.job());
  protectDataset(invocation.arguments(), images);
  invocation.reportSkipped(images);
  noteUncropped(invocation, model, images);
  invocation.progress().restart();
  return images;
}

ModelInputs modelInputs(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  const QStringList paths = given.list("PATH");
  if (given.has("--dataset") && paths.size() > 1) throw InputError("--dataset takes one PATH.");
  protectFile(given, given.text("MODEL"));
  Model model = Model::load(given.text("MODEL"));
  if (given.has("--maps")) {
    if (model.settings().is("descriptors.maps", "none"))
      throw InputError("--maps is for a model that pools feature maps, and this one does not.");
    model = withMapsFolder(model, given.text("--maps"));
  }
  Dataset images = given.has("--dataset") ? *invocation.dataset("PATH")
                                          : imagesForModel(invocation, model, paths);
  if (given.has("--dataset")) noteUncropped(invocation, model, images);
  protectMaps(given, model.settings());
  if (images.samples.empty())
    throw InputError("There is no readable image in " + paths.join(", ") + '.');
  if (given.has("--maps")) {
    requireDistinctMaps(model.settings(), {&images});
  } else {
    requireOwnMaps(model, images);
  }
  return {model, std::move(images)};
}

QString modelOutputPath(const Invocation& invocation) {
  QString path = invocation.outputPath();
  Model::requireReplaceable(path);
  return path;
}

void saveAndReportModel(Invocation& invocation, const Model& model, const QString& path) {
  model.save(path);
  if (!model.converged())
    invocation.note("The SVM did not converge. A lower classifier.cost converges sooner.");
  invocation.print(
      {{"path", path},
       {"classes", QJsonArray::fromStringList(model.classes())},
       {"images", model.trainingImages()},
       {"dimensions", static_cast<qint64>(model.dimensions())},
       {"converged", model.converged()},
       {"settings", settingsJson(model.settings().values())},
       {"seconds", QJsonObject{{"total", invocation.elapsedSeconds()}}}},
      QString("Wrote %1: %2, learnt from %3, in %4.\n")
          .arg(path, counted(model.classes().size(), "class", "classes"),
               counted(model.trainingImages(), "image"), counted(model.dimensions(), "dimension")));
}

}  // namespace poolbench

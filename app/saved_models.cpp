#include "app/saved_models.h"

#include "app/stored_runs.h"
#include "app/terminal/output.h"

namespace poolbench {

std::vector<Option> modelInputOptions() {
  return {{"MODEL", "PATH", "A model file", Option::Required},
          {"PATH", "PATH", "Images, and folders of images at any depth", Option::OneOrMore},
          {"--dataset", "", "Read the one PATH as a dataset, with its labels, boxes and parts"}};
}

Dataset modelInputs(Invocation& invocation) {
  const QStringList paths = invocation.arguments().list("PATH");
  if (!invocation.arguments().has("--dataset")) return invocation.images(paths);
  if (paths.size() > 1) throw InputError("--dataset takes one PATH.");
  return *invocation.dataset("PATH");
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

#include "app/model_output.h"

#include "app/stored_runs.h"
#include "app/terminal/output.h"

namespace poolbench {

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

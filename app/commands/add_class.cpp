#include <QDir>

#include "app/commands/commands.h"
#include "app/running.h"
#include "app/saved_models.h"

namespace poolbench {
namespace {

void addClassAndSave(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  const QString out = modelOutputPath(invocation);
  const Model model = Model::load(given.text("MODEL"));
  const QString folder = QDir::cleanPath(QDir(given.text("FOLDER")).absolutePath());
  if (!QFileInfo(folder).isDir())
    throw InputError(QString("There is no folder %1.").arg(given.text("FOLDER")));
  const QString name = given.has("--name") ? given.text("--name") : QDir(folder).dirName();
  const Dataset images = imagesForModel(invocation, model, {folder});
  const Cache& cache = invocation.workspace().cache();
  announceLongWork(invocation,
                   estimateAddClass(model, name, images, cache, invocation.job().silent()),
                   "1 class");
  saveAndReportModel(invocation, addClass(model, name, images, cache, invocation.job()), out);
}

}  // namespace

Command addClassCommand() {
  return {"add-class",
          "Grow a model by a folder of images",
          "The old words stay as they are. The old training images are read again, so they must "
          "still be there.",
          {{"MODEL", "PATH", "A model file", Option::Required},
           {"FOLDER", "DIR", "The new class's images", Option::Required},
           {"--out", "FILE", "The model file to write", Option::Required},
           {"--name", "NAME", "The class's name. Default: the folder's"}},
          addClassAndSave};
}

}  // namespace poolbench

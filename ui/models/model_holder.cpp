#include "ui/models/model_holder.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>

#include "core/report/run_facts.h"
#include "core/workspace/model_inputs.h"
#include "ui/common/file_dialogs.h"

namespace poolbench {

ModelHolder& ModelHolder::of(Session& session) {
  auto* holder = session.findChild<ModelHolder*>();
  return holder ? *holder : *new ModelHolder(session);
}

ModelHolder::ModelHolder(Session& session)
    : QObject(&session), session_(session), work_(session.limits()) {
  connect(&work_, &Task::failed, &session, &Session::reportError);
}

void ModelHolder::train() {
  const std::shared_ptr<const Dataset> dataset = session_.dataset();
  work_.start([dataset, settings = session_.settings(), cache = session_.cache()](
                  const Job& job) { return trainModel(dataset, settings, cache, job); },
              [this, name = datasetTitle(dataset->name, dataset->synthetic)](const Model& model) {
                hold(model, name, false);
              });
}

void ModelHolder::open(const QString& path) {
  work_.start(
      [path](const Job&) { return Model::load(path); },
      [this, path](const Model& model) { hold(model, QFileInfo(path).completeBaseName(), true); });
}

QStringList ModelHolder::fileFilters() {
  return {tr("Poolbench model (*.model)"), tr("Any file (*)")};
}

bool ModelHolder::mayDiscard(QWidget* parent, const std::function<void()>& retry) {
  if (!model_ || saved_) return true;
  const auto answer = QMessageBox::warning(
      parent, tr("Save the model"), tr("The model at hand is not saved."),
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
  if (answer == QMessageBox::Save) save(parent, retry);
  return answer == QMessageBox::Discard;
}

void ModelHolder::save(QWidget* parent, const std::function<void()>& then) {
  const QString path = askSavePath(parent, tr("Save the model"), name_ + ".model", fileFilters());
  if (!model_ || path.isEmpty()) return;
  work_.start([model = *model_, path](const Job&) { model.save(path); },
              [this, path, then, asker = QPointer<QWidget>(parent)] {
                name_ = QFileInfo(path).completeBaseName();
                saved_ = true;
                session_.reportStatus(tr("Saved %1").arg(path));
                emit modelSaved();
                if (then && asker) then();
              });
}

void ModelHolder::addClass(const QString& folder) {
  if (!model_) return;
  const QString name = QDir(folder).dirName();
  work_.start(
      [model = *model_, folder, name, cache = session_.cache()](const Job& job) {
        const Dataset images = openImagesFor(model, {folder}, cache, job.part(0, 0.1));
        return std::pair(poolbench::addClass(model, name, images, cache, job.part(0.1, 1)), images);
      },
      [this, name](const std::pair<Model, Dataset>& grown) {
        hold(grown.first, name_, false);
        session_.reportStatus(tr("Added the class %1.").arg(name));
        reportInputs(session_, grown.first, grown.second);
      });
}

void ModelHolder::saveVectors(const std::shared_ptr<const Dataset>& images, const QString& path) {
  if (!model_ || !images) return;
  work_.start([model = *model_, images,
               path](const Job& job) { poolbench::saveVectors(path, model, *images, job); },
              [this, path] { session_.reportStatus(tr("Saved %1").arg(path)); });
}

void ModelHolder::hold(const Model& model, const QString& name, bool saved) {
  model_ = model;
  name_ = name;
  saved_ = saved;
  emit modelChanged();
}

void reportInputs(Session& session, const Model& model, const Dataset& images) {
  constexpr int named = 5;
  const std::vector<SkippedFile>& files = images.skipped;
  QStringList lines;
  for (const SkippedFile& file : files) {
    if (lines.size() == named) break;
    lines.append(ModelHolder::tr("Skipped %1: %2").arg(file.path, file.reason));
  }
  if (std::ssize(files) > named)
    lines.append(ModelHolder::tr("Files skipped in all: %1").arg(files.size()));
  if (const QString note = uncroppedNote(model, images); !note.isEmpty()) lines.append(note);
  if (!lines.isEmpty()) session.reportError(lines.join('\n'));
}

}  // namespace poolbench

#include "ui/models/model_holder.h"

#include <QDir>

#include "core/report/run_facts.h"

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

void ModelHolder::save(const QString& path) {
  if (!model_) return;
  work_.start([model = *model_, path](const Job&) { model.save(path); },
              [this, path] {
                name_ = QFileInfo(path).completeBaseName();
                saved_ = true;
                session_.reportStatus(tr("Saved %1").arg(path));
                emit modelSaved();
              });
}

void ModelHolder::addClass(const QString& folder) {
  if (!model_) return;
  const QString name = QDir(folder).dirName();
  work_.start(
      [model = *model_, folder, name, cache = session_.cache()](const Job& job) {
        const Dataset images = openImages({folder}, cache, job.part(0, 0.1));
        return std::pair(poolbench::addClass(model, name, images, cache, job.part(0.1, 1)),
                         images.skipped);
      },
      [this, name](const std::pair<Model, std::vector<SkippedFile>>& grown) {
        hold(grown.first, name_, false);
        session_.reportStatus(tr("Added the class %1.").arg(name));
        reportSkipped(session_, grown.second);
      });
}

void ModelHolder::hold(const Model& model, const QString& name, bool saved) {
  model_ = model;
  name_ = name;
  saved_ = saved;
  emit modelChanged();
}

void reportSkipped(Session& session, const std::vector<SkippedFile>& files) {
  constexpr int named = 5;
  QStringList lines;
  for (const SkippedFile& file : files) {
    if (lines.size() == named) break;
    lines.append(ModelHolder::tr("Skipped %1: %2").arg(file.path, file.reason));
  }
  if (std::ssize(files) > named)
    lines.append(ModelHolder::tr("Files skipped in all: %1").arg(files.size()));
  if (!lines.isEmpty()) session.reportError(lines.join('\n'));
}

}  // namespace poolbench

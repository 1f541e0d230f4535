#pragma once

#include <optional>

#include "core/experiment/model.h"
#include "ui/common/session.h"

namespace poolbench {

/// The window's model and the work that makes one. It belongs to the session, so that both outlast
/// the view. Failures go to `Session::reportError`.
class ModelHolder : public QObject {
  Q_OBJECT

 public:
  static ModelHolder& of(Session& session);

  const std::optional<Model>& model() const { return model_; }
  /// That of its file, or of its dataset until it is saved.
  const QString& name() const { return name_; }
  bool saved() const { return saved_; }
  Task& work() { return work_; }

  /// On every image of the session's dataset, with the session's settings.
  void train();
  void open(const QString& path);
  /// Asks for the file. `then` is called once it is written, if `parent` is still there.
  void save(QWidget* parent, const std::function<void()>& then = {});
  /// True if the model is saved, or the user lets it go. If the user chooses to save it, this is
  /// false, and `retry` is called once that has succeeded.
  bool mayDiscard(QWidget* parent, const std::function<void()>& retry);
  static QStringList fileFilters();
  /// The class takes the folder's name.
  void addClass(const QString& folder);
  void saveVectors(const std::shared_ptr<const Dataset>& images, const QString& path);

 signals:
  void modelChanged();
  void modelSaved();

 private:
  explicit ModelHolder(Session& session);

  void hold(const Model& model, const QString& name, bool saved);

  Session& session_;
  Task work_;
  std::optional<Model> model_;
  QString name_;
  bool saved_ = false;
};

/// Names the first few files that could not be read, and says if images lack the model's boxes.
void reportInputs(Session& session, const Model& model, const Dataset& images);

}  // namespace poolbench

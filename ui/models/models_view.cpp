#include "ui/models/models_view.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStackedLayout>

#include "core/report/run_facts.h"
#include "core/workspace/model_inputs.h"
#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/labels.h"
#include "ui/models/contribution_panel.h"
#include "ui/models/picture_list.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/task_strip.h"

namespace poolbench {
namespace {

QStringList droppedPaths(const QMimeData* data) {
  QStringList paths;
  for (const QUrl& url : data->urls()) {
    if (url.isLocalFile()) paths.append(url.toLocalFile());
  }
  return paths;
}

/// The best class or, from a multi-label model, every class that scores above 0.
QString predictedNames(const Model& model, const Prediction& prediction) {
  if (!model.multiLabel()) return model.classes()[prediction.label];
  QStringList names;
  for (const int label : classesByScore(prediction)) {
    if (prediction.scores[label] > 0) names.append(model.classes()[label]);
  }
  return names.isEmpty() ? ModelsView::tr("no class") : names.join(", ");
}

}  // namespace

ModelsView::ModelsView(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      holder_(ModelHolder::of(session)),
      classifying_(session.limits()),
      explaining_(session.limits()),
      pages_(new QStackedLayout),
      empty_(new EmptyState({}, {})),
      title_(headingLabel({}, 1.3)),
      summary_(mutedLabel()),
      pictures_(new PictureList(session.thumbnails(), 104, tr("Classified images"))),
      contributions_(new ContributionPanel(session, Qt::Vertical)) {
  setAcceptDrops(true);
  trainFirst_ = makePrimary(empty_->addButton(tr("Train"), [this] { train(); }));
  title_->setWordWrap(true);
  summary_->setObjectName("modelSummary");
  pictures_->setObjectName("predictions");
  pictures_->setPlaceholder(tr("Drop images or folders here to classify them."));
  pictures_->viewport()->setAcceptDrops(false);

  auto* held = new QVBoxLayout;
  held->addWidget(title_);
  held->addWidget(summary_);
  held->addWidget(rememberedSplitter("models", Qt::Horizontal, pictures_, 3, contributions_, 2), 1);
  pages_->addWidget(empty_);
  pages_->addWidget(panelOf(held));
  auto* column = new QVBoxLayout(this);
  column->addLayout(makeTools());
  column->addWidget(new TaskStrip(holder_.work()));
  column->addWidget(new TaskStrip(classifying_));
  column->addLayout(pages_, 1);

  connect(&session, &Session::datasetChanged, this, &ModelsView::describe);
  connect(&holder_.work(), &Task::runningChanged, this, &ModelsView::describe);
  connect(&holder_, &ModelHolder::modelSaved, this, &ModelsView::describe);
  connect(&holder_, &ModelHolder::modelChanged, this, [this] {
    list({}, {});
    classify(paths_);
  });
  connect(pictures_, &PictureList::itemChosen, this, &ModelsView::explain);
  connect(&classifying_, &Task::failed, &session, &Session::reportError);
  connect(&explaining_, &Task::failed, contributions_, &ContributionPanel::showMessage);
  setFocusProxy(train_);
  list({}, {});
}

QLayout* ModelsView::makeTools() {
  auto* tools = new QHBoxLayout;
  const auto add = [&](const char* name, const QString& text, const QString& tip, auto action) {
    QPushButton* button = pushButton(text, name, tip);
    connect(button, &QPushButton::clicked, this, action);
    tools->addWidget(button);
    return button;
  };
  train_ = add("trainModel", tr("Train"),
               tr("Learn from every image of the dataset, with the settings in the editor."),
               [this] { train(); });
  open_ = add("openModel", tr("Open…"), tr("Open a saved model."),
              [this] { open(askOpenPath(this, tr("Open a model"), ModelHolder::fileFilters())); });
  needModel_.append(add("saveModel", tr("Save…"), tr("Write the model to one file."),
                        [this] { holder_.save(this); }));
  needModel_.append(add("addClass", tr("Add a class…"),
                        tr("Grow the model by a folder of images, whose name the class takes."),
                        [this] {
                          const QString folder = askFolder(this, tr("Images of the new class"));
                          if (!folder.isEmpty()) holder_.addClass(folder);
                        }));
  tools->addStretch();
  needModel_.append(add("classifyImages", tr("Classify images…"),
                        tr("You can also drop images or folders on this view."), [this] {
                          const QStringList paths =
                              QFileDialog::getOpenFileNames(this, tr("Images to classify"));
                          if (!paths.isEmpty()) classify(paths);
                        }));
  auto* exports = new ExportButton(session_);
  exports->addTable(tr("Predictions…"), "predictions", [this] { return predictionTable(); });
  vectors_ =
      exports->addEntry(tr("Vectors…"), "vectors", {tr("NumPy (*.npy)"), tr("LIBSVM (*.svm)")},
                        [this](const QString& path) { holder_.saveVectors(images_, path); });
  tools->addWidget(export_ = exports);
  return tools;
}

void ModelsView::dragEnterEvent(QDragEnterEvent* event) {
  if (!droppedPaths(event->mimeData()).isEmpty()) acceptAsCopy(*event);
}

void ModelsView::dropEvent(QDropEvent* event) {
  const QStringList paths = droppedPaths(event->mimeData());
  acceptAsCopy(*event);
  if (paths.size() == 1 && paths.first().endsWith(".model", Qt::CaseInsensitive)) {
    open(paths.first());
  } else if (holder_.model()) {
    classify(paths);
  } else {
    session_.reportError(tr("Train or open a model first, and then drop the images on it."));
  }
}

void ModelsView::describe() {
  const std::optional<Model>& model = holder_.model();
  const bool idle = !holder_.work().running();
  train_->setEnabled(idle && session_.dataset());
  trainFirst_->setVisible(idle && session_.dataset());
  open_->setEnabled(idle);
  for (QPushButton* button : std::as_const(needModel_)) button->setEnabled(idle && model);
  export_->setEnabled(!predictions_.empty());
  vectors_->setEnabled(idle);
  pages_->setCurrentIndex(model ? 1 : 0);
  if (!model) {
    empty_->setText(idle ? tr("No model yet") : tr("Preparing the model"),
                    session_.dataset()
                        ? tr("Train one on this dataset with the settings in the editor, or open a "
                             "saved one. Then drop images on it to classify them.")
                        : tr("Open a saved model, or open a dataset to train one."));
    return;
  }
  title_->setText(holder_.saved() ? holder_.name() : tr("%1 (not saved)").arg(holder_.name()));
  const RunRecord settings{.settings = model->settings().values()};
  summary_->setText(tr("%1 classes, %2 training images, vectors of length %3: %4.")
                        .arg(model->classes().size())
                        .arg(model->trainingImages())
                        .arg(model->dimensions())
                        .arg(settingsSummary(
                            settings, {"descriptors.channels", "encoding.method", "vocabulary.size",
                                       "pooling.layout", "normalization.method"})) +
                    (model->converged() ? QString() : ' ' + tr("The solver did not converge.")));
  summary_->setToolTip(plainToolTip(model->classes().join(", ")));
}

void ModelsView::train() {
  if (holder_.mayDiscard(this, [this] { train(); })) holder_.train();
}

void ModelsView::open(const QString& path) {
  if (!path.isEmpty() && holder_.mayDiscard(this, [this, path] { open(path); })) holder_.open(path);
}

void ModelsView::classify(const QStringList& paths) {
  using Classified = std::pair<std::shared_ptr<const Dataset>, std::vector<Prediction>>;
  const std::optional<Model>& model = holder_.model();
  if (!model || paths.isEmpty()) return;
  paths_ = paths;
  classifying_.start(
      [model = *model, paths, cache = session_.cache()](const Job& job) {
        const auto images =
            std::make_shared<const Dataset>(openImagesFor(model, paths, cache, job.part(0, 0.2)));
        requireOwnMaps(model, *images);
        return Classified(images, model.predict(*images, job.part(0.2, 1)));
      },
      [this, model = *model](Classified classified) {
        reportInputs(session_, model, *classified.first);
        list(std::move(classified.first), std::move(classified.second));
      });
}

void ModelsView::list(std::shared_ptr<const Dataset> images, std::vector<Prediction> predictions) {
  images_ = std::move(images);
  predictions_ = std::move(predictions);
  explaining_.cancel();
  contributions_->showMessage(tr("Each image shows here which of its bins decided its class."));
  std::vector<PictureItem> items;
  for (const std::vector<Cell>& row : predictionTable().rows) {
    items.push_back({row[0].text,
                     {.whiteLevel = images_->whiteLevel},
                     row[1].text,
                     row[0].text + '\n' + row[1].text});
  }
  pictures_->setItems(std::move(items));
  pictures_->setCurrentIndex(pictures_->model()->index(0, 0));
  describe();
}

void ModelsView::explain(int image) {
  const std::optional<Model>& model = holder_.model();
  if (!model) return;
  const QString title = QString("%1: %2").arg(QFileInfo(images_->samples[image].path).fileName(),
                                              predictedNames(*model, predictions_[image]));
  explaining_.start([model = *model, images = images_,
                     image](const Job&) { return explainImage(model, *images, image); },
                    [this, title](ExplainedImage explained) {
                      contributions_->showImage(title, std::move(explained));
                    });
}

Table ModelsView::predictionTable() const {
  Table table{.title = holder_.name(),
              .columns = {{tr("Image")}, {tr("Class")}, {tr("Score"), Column::Kind::Number}}};
  const std::optional<Model>& model = holder_.model();
  for (std::size_t image = 0; model && image < predictions_.size(); ++image) {
    const Prediction& prediction = predictions_[image];
    table.rows.push_back({{images_->pathOf(images_->samples[image])},
                          {predictedNames(*model, prediction)},
                          {decimalText(prediction.scores[prediction.label], 3)}});
  }
  return table;
}

}  // namespace poolbench

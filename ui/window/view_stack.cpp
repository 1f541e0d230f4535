#include "ui/window/view_stack.h"

#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/compare/compare_view.h"
#include "ui/dataset/dataset_view.h"
#include "ui/editor/editor_view.h"
#include "ui/models/models_view.h"
#include "ui/queue/sweep_view.h"
#include "ui/reproduce/reproduce_view.h"
#include "ui/results/results_view.h"
#include "ui/start/start_view.h"
#include "ui/vocabulary/vocabulary_view.h"

namespace poolbench {

ViewStack::ViewStack(Workbench& bench) : bench_(bench) {
  auto* empty = new EmptyState(tr("No dataset is open"),
                               tr("Open a folder of images, or drop one on this window."));
  makePrimary(empty->addButton(tr("Open a folder…"),
                               [this] { askForDatasetFolder(bench_.session, this); }));
  empty->addButton(tr("Try the sample"), [this] { bench_.session.openSample(); });
  noDataset_ = empty;
  addWidget(empty);
}

QString ViewStack::title(View view) {
  const std::array<QString, kViewCount> titles{tr("Start"),      tr("Dataset"), tr("Editor"),
                                               tr("Sweep"),      tr("Results"), tr("Compare"),
                                               tr("Vocabulary"), tr("Models"),  tr("Reproduce")};
  return titles[static_cast<int>(view)];
}

QWidget* ViewStack::make(View view) {
  Session& session = bench_.session;
  switch (view) {
    case View::Start:
      return new StartView(session);
    case View::Dataset:
      return new DatasetView(session, bench_.draft);
    case View::Editor:
      return new EditorView(session, bench_.draft, bench_.document, bench_.live);
    case View::Sweep:
      return new SweepView(session, bench_.sweep);
    case View::Results:
      return new ResultsView(session);
    case View::Compare:
      return new CompareView(session);
    case View::Vocabulary:
      return new VocabularyView(session);
    case View::Models:
      return new ModelsView(session);
    case View::Reproduce:
      return new ReproduceView(session);
  }
  return nullptr;
}

void ViewStack::showView(View view) {
  const bool needsDataset = view == View::Dataset || view == View::Editor || view == View::Sweep;
  QWidget*& page = needsDataset && !bench_.session.dataset() ? noDataset_ : views_[view];
  if (!page) addWidget(page = make(view));
  // Pages out of sight would otherwise keep the window as large as the largest of them.
  currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  page->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setCurrentWidget(page);
  page->setFocus();
}

}  // namespace poolbench

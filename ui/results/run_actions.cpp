#include "ui/results/run_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>

#include "core/compute/errors.h"
#include "core/settings/command_line.h"
#include "core/settings/settings_file.h"
#include "core/workspace/workspace.h"

namespace poolbench {
namespace {

/// An edit of the store that Undo reverses.
class StoreEdit : public QUndoCommand {
 public:
  /// Called with true to make the change, and with false to take it back.
  using Change = std::function<void(Store&, bool forward)>;

  StoreEdit(Session& session, const QString& text, Change change)
      : QUndoCommand(text), session_(session), change_(std::move(change)) {}

  void redo() override { apply(true); }
  void undo() override { apply(false); }

 private:
  void apply(bool forward) {
    session_.changeRuns([change = change_, forward](Workspace& workspace) {
      Store store = workspace.openStore();
      change(store, forward);
    });
  }

  Session& session_;
  Change change_;
};

}  // namespace

RunActions::RunActions(Session& session, RunList* list)
    : QMenu(list), session_(session), list_(list) {
  compare_ = add("compareRuns", tr("Compare"), {}, [this] { compare(); });
  load_ =
      add("loadSettings", tr("Load settings"), Qt::CTRL | Qt::Key_L, [this] { loadSettings(); });
  load_->setToolTip(tr("Put this run's settings back into the editor."));
  addSeparator();
  forOneRun_ = {load_, add("nameRun", tr("Name…"), Qt::Key_F2, [this] { editName(); }),
                add("annotateRun", tr("Note…"), Qt::SHIFT | Qt::Key_F2, [this] { editNote(); }),
                add("copyCommand", tr("Copy as a command line"), QKeySequence::Copy,
                    [this] { copy(runCommandLine(chosen().datasetSource, chosen().settings)); }),
                add("copyToml", tr("Copy as TOML"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                    [this] { copy(toToml(chosen().settings)); })};
  add("sortRuns", tr("Sort by this column"), Qt::CTRL | Qt::Key_T,
      [list] { list->sortByCurrentColumn(); });
  addSeparator();
  remove_ = add("deleteRuns", tr("Delete"), QKeySequence::Delete, [this] { remove(); });

  list->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(list, &QWidget::customContextMenuRequested, this,
          [this](QPoint at) { popup(list_->viewport()->mapToGlobal(at)); });
  connect(list, &QAbstractItemView::activated, compare_, &QAction::trigger);
  connect(list, &RunList::selectedRunsChanged, this, &RunActions::followSelection);
  followSelection();
}

void RunActions::followSelection() {
  const RunRefs runs = list_->selected().runs;
  for (QAction* action : std::as_const(forOneRun_)) action->setEnabled(runs.size() == 1);
  remove_->setEnabled(!runs.empty());
  compare_->setEnabled(!runs.empty() && runs.size() <= 2 && finishedOnly(runs) == runs);
  compare_->setText(runs.size() == 1 ? tr("Inspect") : tr("Compare"));
  compare_->setToolTip(tr("Select two finished runs to compare them, or one to see its mistakes."));
}

QAction* RunActions::add(const QString& name, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& action) {
  QAction* added = addAction(text, this, action);
  added->setObjectName(name);
  added->setShortcut(keys);
  added->setShortcutContext(Qt::WidgetShortcut);
  list_->addAction(added);
  return added;
}

RunRecord RunActions::chosen() const { return *list_->selected().runs.front(); }

void RunActions::compare() {
  const RunRefs runs = list_->selected().runs;
  const auto [older, newer] = std::minmax(runs.front()->id, runs.back()->id);
  session_.compareRuns(older, newer);
}

void RunActions::loadSettings() {
  const RunRecord run = chosen();
  try {
    session_.edit(Settings(run.settings), tr("Load the settings of run %1").arg(run.id));
    if (!session_.dataset()) session_.openDataset(run.datasetSource);
    session_.showView(View::Editor);
  } catch (const InputError& error) {
    session_.reportError(error.message());
  }
}

void RunActions::editName() {
  const RunRecord run = chosen();
  bool accepted = false;
  const QString name = QInputDialog::getText(list_, tr("Name run %1").arg(run.id), tr("Name:"),
                                             QLineEdit::Normal, run.name, &accepted)
                           .trimmed();
  if (!accepted || name == run.name) return;
  session_.undoStack().push(new StoreEdit(session_, tr("Name run %1").arg(run.id),
                                          [run, name](Store& store, bool forward) {
                                            store.rename({&run.id, 1}, forward ? name : run.name);
                                          }));
}

void RunActions::editNote() {
  const RunRecord run = chosen();
  bool accepted = false;
  const QString note = QInputDialog::getMultiLineText(list_, tr("Annotate run %1").arg(run.id),
                                                      tr("Note:"), run.note, &accepted);
  if (!accepted || note == run.note) return;
  session_.undoStack().push(new StoreEdit(session_, tr("Annotate run %1").arg(run.id),
                                          [run, note](Store& store, bool forward) {
                                            store.annotate({&run.id, 1}, forward ? note : run.note);
                                          }));
}

void RunActions::remove() {
  std::vector<RunId> ids;
  for (const RunRecord* run : list_->selected().runs) ids.push_back(run->id);
  const QString text =
      ids.size() == 1 ? tr("Delete run %1").arg(ids.front()) : tr("Delete %1 runs").arg(ids.size());
  session_.undoStack().push(new StoreEdit(session_, text, [ids](Store& store, bool forward) {
    forward ? store.remove(ids) : store.restore(ids);
  }));
  session_.reportStatus(tr("Deleted. Undo brings it back."));
}

void RunActions::copy(const QString& text) {
  QApplication::clipboard()->setText(text);
  session_.reportStatus(tr("Copied."));
}

}  // namespace poolbench

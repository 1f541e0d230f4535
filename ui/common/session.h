#pragma once

#include <QObject>
#include <QThreadPool>
#include <QUndoStack>
#include <memory>
#include <vector>

#include "core/experiment/experiment.h"
#include "core/workspace/workspace.h"
#include "ui/common/task.h"
#include "ui/common/thumbnails.h"

namespace poolbench {

enum class View { Start, Dataset, Editor, Sweep, Results, Compare, Vocabulary, Models, Reproduce };

/// Runs to add to the queue.
struct RunRequest {
  std::shared_ptr<const Dataset> dataset;
  std::vector<Settings> settings;
};

/// What the views share. It lives on the window's thread, and none of its functions blocks.
///
/// A view is a widget made from a Session, when it is first shown. A change of language or palette
/// destroys the views and makes them again, so they translate their text and choose their colours
/// once, in their constructors, and keep here or in QSettings whatever has to last.
class Session : public QObject {
  Q_OBJECT

 public:
  /// `limits` gives the threads and the memory of all background work.
  Session(std::shared_ptr<Workspace> workspace, Job limits);
  ~Session() override;

  /// Copy the pointer into a Task's work: the store may have to wait for a lock.
  const std::shared_ptr<Workspace>& workspace() const { return workspace_; }
  Cache cache() const { return workspace_->cache(); }
  const Job& limits() const { return limits_; }
  Thumbnails& thumbnails() { return thumbnails_; }

  /// Null until one is open. It has at least one image.
  const std::shared_ptr<const Dataset>& dataset() const { return dataset_; }
  /// Reads it in the background; `datasetChanged` or `errorReported` follows.
  void openDataset(const QString& source);
  void openSample() { openDataset({}); }
  /// The reading that is under way, if any.
  Task& opening() { return opening_; }

  /// The dataset's samples by class and then by name, as people expect to see them.
  const std::vector<int>& imageOrder() const { return imageOrder_; }
  /// An index into the dataset's samples.
  int currentImage() const { return currentImage_; }
  void setCurrentImage(int sample);

  const Settings& settings() const { return settings_; }
  /// Changes the settings as one step of undo. Edits in a row with the same `gesture`, such as the
  /// moves of one drag, merge into one step.
  void edit(const Settings& settings, const QString& description, int gesture = 0);
  /// A number that no earlier gesture had.
  int newGesture() { return ++gestures_; }
  /// The one stack behind Edit > Undo. Views push their own commands too, which must not point at
  /// a widget, because they outlive it.
  QUndoStack& undoStack() { return undoStack_; }
  /// Calls `redo` as one step of that stack.
  void perform(const QString& description, std::function<void()> redo, std::function<void()> undo);

  void enqueue(const RunRequest& request) { emit runsRequested(request); }
  /// Writes to the store in the background, in the order of the calls, then emits `runsChanged`.
  /// `done` is called here if it succeeded, and must not point at a widget.
  void changeRuns(const std::function<void(Workspace&)>& change,
                  const std::function<void()>& done = {});

  /// The pair that the Compare view shows; 0 where none is chosen.
  std::pair<qint64, qint64> comparedRuns() const { return comparedRuns_; }
  /// Chooses the pair and shows that view.
  void compareRuns(qint64 first, qint64 second);

  void showView(View view) { emit viewRequested(view); }
  /// A passing note in the status bar.
  void reportStatus(const QString& text) { emit statusReported(text); }
  /// Stays in a bar above the views until it is dismissed.
  void reportError(const QString& text) { emit errorReported(text); }

 signals:
  void datasetChanged();
  void currentImageChanged();
  void settingsChanged();
  /// A run was added, finished, changed or deleted, here or by another process.
  void runsChanged();
  void comparedRunsChanged();
  void runsRequested(const poolbench::RunRequest& request);
  void viewRequested(poolbench::View view);
  void statusReported(const QString& text);
  void errorReported(const QString& text);

 private:
  class EditCommand;

  std::shared_ptr<Workspace> workspace_;
  Job limits_;
  Thumbnails thumbnails_;
  Task opening_;
  std::shared_ptr<const Dataset> dataset_;
  std::vector<int> imageOrder_;
  int currentImage_ = 0;
  Settings settings_;
  int gestures_ = 0;
  QUndoStack undoStack_;
  std::pair<qint64, qint64> comparedRuns_;
  QThreadPool writer_;
};

}  // namespace poolbench

#include "ui/common/session.h"

#include <algorithm>
#include <numeric>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

class ReversibleCommand : public QUndoCommand {
 public:
  ReversibleCommand(const QString& text, std::function<void()> redo, std::function<void()> undo)
      : QUndoCommand(text), redo_(std::move(redo)), undo_(std::move(undo)) {}

  void redo() override { redo_(); }
  void undo() override { undo_(); }

 private:
  std::function<void()> redo_;
  std::function<void()> undo_;
};

std::vector<int> orderByClassAndName(const Dataset& dataset) {
  std::vector<int> order(dataset.samples.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int index) {
    return std::tie(dataset.samples[index].labels, dataset.samples[index].path);
  });
  return order;
}

QString nothingReadable(const Dataset& dataset) {
  QString message = Text::tr("No image of %1 can be read.").arg(dataset.source);
  if (dataset.skipped.empty()) return message;
  return message + ' ' + dataset.skipped.front().path + ": " + dataset.skipped.front().reason;
}

}  // namespace

class Session::EditCommand : public QUndoCommand {
 public:
  EditCommand(Session& session, Settings after, const QString& text, int gesture)
      : QUndoCommand(text),
        session_(session),
        before_(session.settings_),
        after_(std::move(after)),
        gesture_(gesture) {}

  void redo() override { apply(after_); }
  void undo() override { apply(before_); }
  int id() const override { return gesture_ > 0 ? gesture_ : -1; }
  bool mergeWith(const QUndoCommand* next) override {
    after_ = static_cast<const EditCommand*>(next)->after_;
    setObsolete(after_ == before_);
    return true;
  }

 private:
  void apply(const Settings& settings) {
    session_.settings_ = settings;
    emit session_.settingsChanged();
  }

  Session& session_;
  Settings before_;
  Settings after_;
  int gesture_;
};

Session::Session(std::shared_ptr<Workspace> workspace, Job limits)
    : workspace_(std::move(workspace)), limits_(std::move(limits)), opening_(limits_) {
  writer_.setMaxThreadCount(1);
  connect(&opening_, &Task::failed, this, &Session::errorReported);
}

Session::~Session() { writer_.waitForDone(); }

void Session::openDataset(const QString& source) {
  using Opened = std::pair<std::shared_ptr<const Dataset>, std::vector<int>>;
  opening_.start(
      [workspace = *workspace_, source](const Job& job) {
        const auto dataset = workspace.open(source, job);
        if (dataset->samples.empty()) throw InputError(nothingReadable(*dataset));
        return Opened(dataset, orderByClassAndName(*dataset));
      },
      [this](Opened opened) {
        std::tie(dataset_, imageOrder_) = std::move(opened);
        currentImage_ = imageOrder_.front();
        thumbnails_.clear();
        emit datasetChanged();
        emit currentImageChanged();
      });
}

void Session::setCurrentImage(int sample) {
  if (sample < 0 || sample >= std::ssize(imageOrder_)) return;
  if (std::exchange(currentImage_, sample) != sample) emit currentImageChanged();
}

void Session::edit(const Settings& settings, const QString& description, int gesture) {
  if (settings == settings_) return;
  undoStack_.push(new EditCommand(*this, settings, description, gesture));
}

void Session::perform(const QString& description, std::function<void()> redo,
                      std::function<void()> undo) {
  undoStack_.push(new ReversibleCommand(description, std::move(redo), std::move(undo)));
}

void Session::changeRuns(const std::function<void(Workspace&)>& change,
                         const std::function<void()>& done) {
  writer_.start([this, workspace = *workspace_, change, then = done]() mutable {
    try {
      change(workspace);
    } catch (const std::exception& error) {
      then = [this, message = QString::fromUtf8(error.what())] { reportError(message); };
    }
    QMetaObject::invokeMethod(this, [this, then] {
      if (then) then();
      emit runsChanged();
    });
  });
}

void Session::compareRuns(qint64 first, qint64 second) {
  comparedRuns_ = {first, second};
  emit comparedRunsChanged();
  showView(View::Compare);
}

}  // namespace poolbench

#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

#include "core/compute/job.h"

namespace poolbench {

/// Runs one piece of blocking work at a time on a worker thread.
///
///     task_.start([dataset](const Job& job) { return slow(*dataset, job); },
///                 [this](const Result& result) { show(result); });
///
/// The work must own all that it uses: it may outlive the Task. Everything else happens on the
/// window's thread, and never after the Task was cancelled, started again or destroyed.
class Task : public QObject {
  Q_OBJECT

 public:
  /// Hands a partial result to the window's thread. Work may take it as a second argument.
  using Post = std::function<void(std::function<void()>)>;

  explicit Task(Job limits, QObject* parent = nullptr);
  ~Task() override;

  /// Cancels earlier work without waiting for it. `done` takes what `work` returns, if anything.
  template <class Work, class Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](
               const Job& job, const Post& post) mutable -> std::function<void()> {
      const auto run = [&] {
        if constexpr (std::is_invocable_v<Work&, const Job&>) {
          return work(job);
        } else {
          return work(job, post);
        }
      };
      if constexpr (std::is_void_v<decltype(run())>) {
        run();
        return done;
      } else {
        auto result = std::make_shared<decltype(run())>(run());
        return [done, result]() mutable { done(std::move(*result)); };
      }
    });
  }

  void cancel();
  bool running() const { return running_; }

  /// Waits for all work, cancelled work included. Call it before the application goes.
  static void waitForAll();

 signals:
  void runningChanged(bool running);
  /// At most twenty times a second.
  void progressed(poolbench::Progress progress, std::optional<double> secondsLeft);
  /// The work threw.
  void failed(const QString& message);

 private:
  /// Returns what to do with its result.
  using Body = std::function<std::function<void()>(const Job&, const Post&)>;

  void launch(Body body);
  void setRunning(bool running);

  Job limits_;
  std::stop_source stop_;
  bool running_ = false;
};

}  // namespace poolbench

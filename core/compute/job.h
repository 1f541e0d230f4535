#pragma once

#include <QString>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>

namespace poolbench {

enum class Stage { Reading, Vocabulary, Features, Kernel, Classify };
inline constexpr int kStageCount = 5;

/// The stage's name in JSON and in the store, such as "vocabulary".
QString stageKey(Stage stage);
/// What a progress bar calls the stage.
QString stageLabel(Stage stage);

struct Progress {
  Stage stage = Stage::Reading;
  double fraction = 0;  ///< Of the whole job, in expected time.
};

int availableThreads();
/// Half of what the machine or its cgroup allows.
std::size_t defaultMemoryBytes();

/// What blocking work may use, how it is stopped, and where it reports.
/// Neither `threads` nor `memoryBytes` changes a result.
struct Job {
  int threads = availableThreads();
  std::size_t memoryBytes = defaultMemoryBytes();
  std::stop_token stop{};
  /// Called often, from any worker thread, but never from two at once.
  std::function<void(Progress)> progress{};
  Stage stage = Stage::Reading;

  void throwIfCancelled() const;
  void report(double fraction) const;
  /// The job for a step that takes this one from `from` to `to`.
  Job part(double from, double to) const;
  Job part(Stage step, double from, double to) const;
  /// The job for one of `count` equal steps.
  Job step(double index, double count) const { return part(index / count, (index + 1) / count); }
  /// The same job, reporting nothing.
  Job silent() const;
};

/// Extrapolates the time left from the progress so far.
class TimeLeft {
 public:
  /// Empty until there is enough progress to judge by.
  std::optional<double> seconds(double fraction) const;

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace poolbench

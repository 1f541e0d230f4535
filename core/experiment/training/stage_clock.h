#pragma once

#include <chrono>
#include <utility>

#include "core/experiment/result.h"

namespace poolbench {

/// Books the time that passes to whichever stage was entered last.
class StageClock {
 public:
  void enter(Stage stage) {
    const auto now = std::chrono::steady_clock::now();
    seconds_[static_cast<int>(stage_)] +=
        std::chrono::duration<double>(now - std::exchange(since_, now)).count();
    stage_ = stage;
  }

  /// The times since the last call.
  StageSeconds take() {
    enter(stage_);
    return std::exchange(seconds_, {});
  }

 private:
  Stage stage_ = Stage::Vocabulary;
  std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
  StageSeconds seconds_{};
};

}  // namespace poolbench

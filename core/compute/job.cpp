#include "core/compute/job.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

/// The tightest limit on this process's cgroup or on one above it.
std::size_t cgroupMemoryLimit(std::size_t limit) {
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    const std::string root = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
    const std::string file = unified ? "/memory.max" : "/memory.limit_in_bytes";
    for (std::filesystem::path group = line.substr(line.rfind(':') + 1);;
         group = group.parent_path()) {
      std::ifstream stream((root + group.string()).append(file));
      if (std::size_t bytes = 0; stream >> bytes) limit = std::min(limit, bytes);
      if (!group.has_relative_path()) break;
    }
  }
  return limit;
}

}  // namespace

QString stageKey(Stage stage) {
  constexpr std::array keys{"reading", "vocabulary", "features", "kernel", "classify"};
  return keys.at(static_cast<int>(stage));
}

QString stageLabel(Stage stage) {
  const std::array labels{Text::tr("Reading images"), Text::tr("Fitting the vocabulary"),
                          Text::tr("Encoding and pooling"), Text::tr("Computing the kernel"),
                          Text::tr("Training classifiers")};
  return labels.at(static_cast<int>(stage));
}

int availableThreads() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

std::size_t defaultMemoryBytes() {
  static const std::size_t half =
      cgroupMemoryLimit(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE)) / 2;
  return half;
}

void Job::throwIfCancelled() const {
  if (stop.stop_requested()) throw Cancelled();
}

void Job::report(double fraction) const {
  if (progress) progress({stage, fraction});
}

Job Job::part(double from, double to) const { return part(stage, from, to); }

Job Job::part(Stage step, double from, double to) const {
  Job inner = *this;
  inner.stage = step;
  if (progress) {
    inner.progress = [outer = progress, from, to](Progress done) {
      outer({done.stage, from + (to - from) * std::clamp(done.fraction, 0.0, 1.0)});
    };
  }
  return inner;
}

Job Job::silent() const { return {threads, memoryBytes, stop, {}, stage}; }

std::optional<double> TimeLeft::seconds(double fraction) const {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (elapsed.count() < 0.5 || fraction < 0.002) return std::nullopt;
  return elapsed.count() * (1 - fraction) / fraction;
}

}  // namespace poolbench

#include "core/store/run_record.h"

#include <array>
#include <numeric>

#include "core/compute/errors.h"

namespace poolbench {

QString statusKey(RunStatus status) {
  constexpr std::array keys{"done", "queued", "running", "interrupted", "failed"};
  return keys.at(static_cast<int>(status));
}

QString statusLabel(RunStatus status) {
  const std::array labels{Text::tr("Done"), Text::tr("Queued"), Text::tr("Running"),
                          Text::tr("Interrupted"), Text::tr("Failed")};
  return labels.at(static_cast<int>(status));
}

QString metricKey(Metric metric) { return metric == Metric::Accuracy ? "accuracy" : "mAP"; }

double RunRecord::totalSeconds() const {
  return std::accumulate(seconds.begin(), seconds.end(), 0.0);
}

}  // namespace poolbench

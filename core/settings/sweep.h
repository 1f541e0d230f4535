#pragma once

#include <QStringList>
#include <vector>

#include "core/settings/settings.h"

namespace poolbench {

inline constexpr int kMaxSweepRuns = 10'000;

struct SweepAxis {
  QString key;
  QStringList values;  ///< Two or more, canonical and distinct.

  bool operator==(const SweepAxis&) const = default;
};

/// Settings of which some take several values.
class Sweep {
 public:
  explicit Sweep(Settings base = {}) : base_(std::move(base)) {}

  /// Replaces what the key had, and drops repeated values. Throws InputError for a wrong key or
  /// value, or for no value, and then changes nothing.
  Sweep& set(const QString& key, const QStringList& values);
  /// The same from `KEY=VALUE[,VALUE...]`.
  Sweep& assign(const QString& assignment);

  /// The first run.
  const Settings& base() const { return base_; }
  const std::vector<SweepAxis>& axes() const { return axes_; }
  /// The number of runs, which may be beyond the limit. It saturates rather than overflows.
  std::int64_t size() const;
  /// The product of the axes, the last one varying fastest. Throws InputError beyond the limit.
  std::vector<Settings> expand() const;

  bool operator==(const Sweep&) const = default;

 private:
  Settings base_;
  std::vector<SweepAxis> axes_;
};

}  // namespace poolbench

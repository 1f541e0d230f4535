#pragma once

#include <map>

#include "core/settings/sweep.h"
#include "ui/common/session.h"

namespace poolbench {

/// The values that are ticked for a sweep. Every other setting keeps the session's value.
class SweepPlan : public QObject {
  Q_OBJECT

 public:
  explicit SweepPlan(Session& session);

  Sweep sweep() const;
  QStringList ticked(const QString& key) const;
  /// Values worth trying, the ticked ones among them, in an order that ticking does not change.
  QStringList offered(const SettingSpec& spec) const;

  // Each is one step of undo.
  /// Throws InputError for a wrong value. With no values, the setting follows the session again.
  void setTicked(const QString& key, const QStringList& values);
  void setAxes(const std::vector<SweepAxis>& axes);

 signals:
  void changed();

 private:
  using Ticks = std::map<QString, QStringList>;

  void replace(const Ticks& ticks);

  Session& session_;
  Ticks ticks_;
  Ticks everTicked_;
};

}  // namespace poolbench

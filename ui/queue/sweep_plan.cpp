#include "ui/queue/sweep_plan.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/experiment/options.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/setting_value.h"

namespace poolbench {
namespace {

/// Powers of ten for a setting that spans many, and else halves and doubles.
QStringList numbersAround(const SettingSpec& spec, const QString& current) {
  bool known = false;
  double middle = current.toDouble(&known);
  if (!known || !std::isfinite(middle)) middle = spec.defaultValue.toDouble(&known);
  if (!known) middle = spec.type == SettingType::Number ? 10 : 32;
  const bool wide =
      spec.type == SettingType::Number && spec.maximum > 1e5 * spec.minimum && spec.minimum > 0;
  QStringList numbers;
  for (const double factor :
       wide ? std::array{0.01, 0.1, 1.0, 10.0} : std::array{0.25, 0.5, 1.0, 2.0}) {
    numbers.append(middle == 0 ? QString::number(numbers.size())
                               : QString::number(middle * factor, 'g', 10));
  }
  return numbers;
}

QStringList candidatesFor(const SettingSpec& spec, const Settings& settings) {
  switch (spec.type) {
    case SettingType::Flag:
      return {"true", "false"};
    case SettingType::Layout:
      return QStringList{"1x1", "1x1+2x2"} + paperLayouts(settings);
    case SettingType::Integer:
    case SettingType::Integers:
    case SettingType::Number:
      return numbersAround(spec, settings.text(spec.key)) + spec.words;
    default:
      return spec.words;
  }
}

}  // namespace

SweepPlan::SweepPlan(Session& session) : session_(session) {
  connect(&session, &Session::settingsChanged, this, &SweepPlan::changed);
}

Sweep SweepPlan::sweep() const {
  Sweep sweep(session_.settings());
  for (const SettingSpec& spec : settingTable()) {
    if (ticks_.contains(spec.key)) sweep.set(spec.key, ticks_.at(spec.key));
  }
  return sweep;
}

QStringList SweepPlan::ticked(const QString& key) const {
  return ticks_.contains(key) ? ticks_.at(key) : QStringList{session_.settings().text(key)};
}

QStringList SweepPlan::offered(const SettingSpec& spec) const {
  QStringList values;
  for (const QString& candidate : candidatesFor(spec, session_.settings())) {
    try {
      values.append(canonicalValue(spec, candidate));
    } catch (const InputError&) {
      // Half of an odd number, or beyond the range.
    }
  }
  values.append(session_.settings().text(spec.key));
  if (everTicked_.contains(spec.key)) values.append(everTicked_.at(spec.key));
  values.removeDuplicates();
  return values;
}

void SweepPlan::setTicked(const QString& key, const QStringList& values) {
  QStringList canonical;
  for (const QString& value : values) canonical.append(canonicalValue(settingSpec(key), value));
  canonical.removeDuplicates();
  Ticks ticks = ticks_;
  ticks[key] = canonical;
  if (canonical.isEmpty() || canonical == QStringList{session_.settings().text(key)})
    ticks.erase(key);
  replace(ticks);
}

void SweepPlan::setAxes(const std::vector<SweepAxis>& axes) {
  Ticks ticks;
  for (const SweepAxis& axis : axes) ticks[axis.key] = axis.values;
  replace(ticks);
}

void SweepPlan::replace(const Ticks& ticks) {
  if (ticks == ticks_) {
    emit changed();  // A tick that had no effect is put back.
    return;
  }
  for (const auto& [key, values] : ticks) {
    everTicked_[key].append(values);
    everTicked_[key].removeDuplicates();
  }
  const auto applying = [this](const Ticks& state) {
    return [this, state] {
      ticks_ = state;
      emit changed();
    };
  };
  session_.perform(tr("Change the sweep"), applying(ticks), applying(ticks_));
}

}  // namespace poolbench

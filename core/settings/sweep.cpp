#include "core/settings/sweep.h"

#include <QFileInfo>
#include <algorithm>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/setting_value.h"

namespace poolbench {

Sweep& Sweep::set(const QString& key, const QStringList& values) {
  const SettingSpec& spec = settingSpec(key);
  if (values.isEmpty()) throw InputError(Text::tr("%1 has no value.").arg(spec.key));
  QStringList distinct;
  for (const QString& value : values) distinct << canonicalValue(spec, value);
  distinct.removeDuplicates();
  base_.set(spec.key, distinct.first());
  std::erase_if(axes_, [&](const SweepAxis& axis) { return axis.key == spec.key; });
  if (distinct.size() > 1) axes_.push_back({spec.key, distinct});
  return *this;
}

Sweep& Sweep::assign(const QString& assignment) {
  if (!assignment.contains('=')) {
    throw InputError(Text::tr("\"%1\" is not of the form KEY=VALUE.").arg(assignment));
  }
  const QString key = assignment.section('=', 0, 0);
  const SettingSpec& spec = settingSpec(key);
  const QString values = assignment.section('=', 1);
  // A folder's name may hold a comma.
  const bool oneFolder = spec.type == SettingType::Folder && QFileInfo(values).isDir();
  return set(spec.key, oneFolder ? QStringList{values} : values.split(','));
}

std::int64_t Sweep::size() const {
  constexpr std::int64_t kSaturated = 1'000'000'000'000;
  std::int64_t runs = 1;
  for (const SweepAxis& axis : axes_) {
    runs = runs > kSaturated / axis.values.size() ? kSaturated : runs * axis.values.size();
  }
  return runs;
}

std::vector<Settings> Sweep::expand() const {
  if (size() > kMaxSweepRuns) {
    throw InputError(
        Text::tr("The sweep has %1 runs, and the limit is %2.").arg(size()).arg(kMaxSweepRuns));
  }
  std::vector<Settings> runs{base_};
  for (const SweepAxis& axis : axes_) {
    std::vector<Settings> product;
    product.reserve(runs.size() * axis.values.size());
    for (const Settings& run : runs) {
      for (const QString& value : axis.values) product.emplace_back(run).set(axis.key, value);
    }
    runs = std::move(product);
  }
  return runs;
}

}  // namespace poolbench

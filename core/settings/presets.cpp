#include "core/settings/presets.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

/// Later lists override earlier ones.
Settings layered(std::initializer_list<SettingValues> lists) {
  Settings settings;
  for (const SettingValues& list : lists) {
    for (const auto& [key, value] : list) settings.set(key, value);
  }
  return settings;
}

// A paper's preset names every setting that it relies on, so that tuning a default cannot move it.
std::vector<Preset> makePresets() {
  const SettingValues papers{
      {"image.crop", "auto"},          {"descriptors.xy", "false"},
      {"vocabulary.scope", "shared"},  {"vocabulary.selection", "none"},
      {"vocabulary.iterations", "10"}, {"pooling.search", "none"},
      {"classifier.cost", "10"},       {"classifier.solver", "auto"},
      {"protocol.train", "auto"},      {"protocol.images", "all"},
      {"protocol.official", "auto"},   {"descriptors.groups", "1"},
      {"descriptors.views", "1"},      {"descriptors.contrast", "0"},
      {"pooling.power", "auto"},       {"pooling.per_word", "false"},
  };
  const SettingValues poolingPaper{
      {"image.enlarge", "true"},       {"descriptors.channels", "sift+lcs"},
      {"descriptors.root", "true"},    {"vocabulary.samples", "300000"},
      {"normalization.p", "2"},        {"normalization.w", "100"},
      {"classifier.kernel", "linear"}, {"protocol.splits", "10"},
  };
  const SettingValues llc{
      {"image.side", "300"},
      {"descriptors.stride", "6"},
      {"descriptors.window", "12"},
      {"descriptors.pca", "none"},
      {"vocabulary.size", "2048"},
      {"encoding.method", "llc"},
      {"encoding.neighbours", "5"},
      {"pooling.operator", "max"},
      {"pooling.layout", "1x1+2x2+4x4"},
      {"normalization.method", "global"},
  };
  const SettingValues ifv{
      {"image.side", "600"},
      {"descriptors.stride", "8"},
      {"descriptors.window", "16"},
      {"descriptors.pca", "64"},
      {"vocabulary.size", "256"},
      {"vocabulary.em_iterations", "15"},
      {"encoding.method", "ifv"},
      {"pooling.operator", "sum"},
      {"pooling.layout", "1x1+2x2+1x3"},
      {"normalization.method", "separate"},
  };
  const SettingValues grspHfn{{"pooling.layout", "auto"}, {"normalization.method", "hierarchical"}};
  const SettingValues spm{
      {"image.side", "500"},
      {"image.enlarge", "false"},
      {"descriptors.channels", "sift"},
      {"descriptors.root", "false"},
      // The paper is silent on faint patches. The pyramid that it builds on leaves them short.
      {"descriptors.contrast", "0.005"},
      {"descriptors.stride", "8"},
      {"descriptors.window", "16"},
      {"descriptors.pca", "none"},
      {"vocabulary.size", "200"},
      {"vocabulary.samples", "100000"},
      {"vocabulary.iterations", "20"},
      {"encoding.method", "hard"},
      {"pooling.operator", "sum"},
      {"pooling.layout", "1x1+2x2+4x4"},
      {"normalization.method", "pyramid"},
      {"normalization.p", "1"},
      {"normalization.w", "1"},
      {"classifier.kernel", "intersection"},
      {"protocol.splits", "8"},
  };
  const SettingValues selection{
      {"vocabulary.selection", "discriminative"},
      {"vocabulary.rule", "scheduled"},
      {"vocabulary.passes", "5"},
      {"vocabulary.presence", "1"},
      {"vocabulary.gain", "0.1"},
      {"vocabulary.class_words", "10"},
  };
  const SettingValues best{
      {"image.side", "320"},
      {"descriptors.stride", "6"},
      {"descriptors.window", "12+16+20+32+48+64+96"},
      {"descriptors.groups", "3"},
      {"descriptors.views", "2"},
      {"descriptors.xy", "true"},
      {"vocabulary.size", "128"},
      {"vocabulary.samples", "150000"},
      {"pooling.per_word", "true"},
      {"pooling.layout", "1x1+1x3"},
  };
  return {
      {"quick",
       QT_TRANSLATE_NOOP("Settings", "Small Fisher vectors that fit any dataset, in seconds"),
       Settings()},
      {"llc",
       QT_TRANSLATE_NOOP("Settings",
                         "The pooling paper's LLC baseline: 2048 words and a spatial pyramid"),
       layered({papers, poolingPaper, llc})},
      {"ifv",
       QT_TRANSLATE_NOOP(
           "Settings", "The pooling paper's Fisher baseline: 256 components and a spatial pyramid"),
       layered({papers, poolingPaper, ifv})},
      {"llc-grsp-hfn",
       QT_TRANSLATE_NOOP("Settings", "llc with overlapping bins and hierarchical normalization"),
       layered({papers, poolingPaper, llc, grspHfn})},
      {"ifv-grsp-hfn",
       QT_TRANSLATE_NOOP("Settings", "ifv with overlapping bins and hierarchical normalization"),
       layered({papers, poolingPaper, ifv, grspHfn})},
      {"spm",
       QT_TRANSLATE_NOOP("Settings", "Word counts of 200 words under the pyramid match kernel"),
       layered({papers, spm})},
      {"dictionary", QT_TRANSLATE_NOOP("Settings", "spm with the discriminative dictionary"),
       layered({papers, spm, selection})},
      {"best",
       QT_TRANSLATE_NOOP("Settings",
                         "Fisher vectors of seven window sizes and the mirror image: the most "
                         "accurate, unless left and right tell the classes apart"),
       layered({best})},
  };
}

}  // namespace

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all = makePresets();
  return all;
}

const Preset& preset(const QString& name) {
  QStringList names;
  for (const Preset& candidate : presets()) {
    if (candidate.name == name.trimmed().toLower()) return candidate;
    names << candidate.name;
  }
  throw InputError(Text::tr("There is no preset \"%1\". The nearest is %2. The presets are %3.")
                       .arg(name, nearestWord(name, names), names.join(", ")));
}

QString presetDescription(const Preset& preset) {
  return QCoreApplication::translate("Settings", preset.description);
}

const Preset& nearestPreset(const SettingValues& values) {
  return *std::ranges::min_element(presets(), {}, [&](const Preset& candidate) {
    return differingKeys({&candidate.settings.values(), &values}).size();
  });
}

}  // namespace poolbench

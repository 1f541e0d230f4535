#include <array>

#include "app/commands/commands.h"
#include "app/stored_runs.h"
#include "app/terminal/output.h"
#include "core/settings/presets.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/settings_file.h"

namespace poolbench {
namespace {

QJsonObject specJson(const SettingSpec& spec, const Settings& settings) {
  constexpr std::array types{"integer", "number", "flag",    "choice", "integers",
                             "choices", "layout", "layouts", "folder"};
  QJsonObject json{{"key", spec.key},
                   {"type", types.at(static_cast<int>(spec.type))},
                   {"default", spec.defaultValue},
                   {"value", settings.text(spec.key)},
                   {"range", settingRange(spec)},
                   {"words", QJsonArray::fromStringList(spec.words)},
                   {"help", settingHelp(spec)}};
  if (spec.minimum < spec.maximum) {
    json["minimum"] = spec.minimum;
    json["maximum"] = spec.maximum;
  }
  return json;
}

void listOptions(Invocation& invocation) {
  if (invocation.arguments().has("--toml")) {
    const QString toml = toToml(invocation.sweep());
    return invocation.print({{"toml", toml}}, toml);
  }
  const Settings settings = invocation.settings();
  QString text;
  QJsonArray options;
  for (const SettingSpec& spec : settingTable()) {
    options << specJson(spec, settings);
    text +=
        QString("%1 = %2  (%3)\n    ").arg(spec.key, settings.text(spec.key), settingRange(spec));
    text += wrapped(settingHelp(spec), 76).replace('\n', "\n    ") + '\n';
  }
  text += "\nPresets:\n";
  QJsonArray named;
  for (const Preset& each : presets()) {
    named << QJsonObject{{"name", each.name},
                         {"description", presetDescription(each)},
                         {"settings", settingsJson(each.settings.values())}};
    text += "  " + each.name.leftJustified(14) + presetDescription(each) + '\n';
  }
  invocation.print({{"options", options}, {"presets", named}}, text);
}

}  // namespace

Command optionsCommand() {
  return {
      "options", "Show every setting and preset",
      "Each setting is shown with its default, or with the value that the options below give it.",
      withSettingOptions({{"--toml", "", "Print the settings as a file for --config"}}),
      listOptions};
}

}  // namespace poolbench

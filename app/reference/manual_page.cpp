#include "app/command.h"
#include "app/reference/reference.h"
#include "core/compute/version.h"
#include "core/settings/presets.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

QString roffLine(QString text) {
  return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq") + '\n';
}

QString roffItem(const QString& term, const QString& text) {
  return ".TP\n.B " + roffLine(term) + roffLine(text);
}

QString optionUsage(const Option& option) {
  const bool bare = option.positional() || option.value.isEmpty();
  return bare ? option.name : option.name + ' ' + option.value;
}

QString roffOptions(const std::vector<Option>& options) {
  QString text;
  for (const Option& option : options) text += roffItem(optionUsage(option), option.help);
  return text;
}

QString commandUsage(const Command& command) {
  QString usage = command.name;
  for (const Option& option : command.options) {
    if (!option.positional() && !option.required()) continue;
    const QString word = optionUsage(option) + (option.repeats() ? "..." : "");
    usage += ' ' + (option.required() ? word : '[' + word + ']');
  }
  return usage;
}

}  // namespace

QString manualPage() {
  const Command& program = windowCommand();
  QString page =
      QString(".TH POOLBENCH 1 \"\" \"Poolbench %1\"\n.nh\n.ad l\n").arg(programVersion());
  page += ".SH NAME\npoolbench \\- " + program.summary + '\n';
  page += ".SH SYNOPSIS\n" + roffLine(commandUsage(program) + " [OPTION]...");
  page += ".br\n" + roffLine("poolbench SUBCOMMAND [OPTION]...");
  page += ".SH DESCRIPTION\n" + roffLine(program.details) + roffOptions(program.options);
  page += ".SH OPTIONS\nEvery subcommand takes these.\n" + roffOptions(commonOptions());
  page += ".SH SUBCOMMANDS\n";
  for (const Command& command : commands()) {
    page += ".SS " + roffLine(commandUsage(command)) +
            roffLine(command.summary + ". " + command.details);
    page += roffOptions(command.options);
  }
  page += ".SH PRESETS\n";
  for (const Preset& each : presets()) page += roffItem(each.name, presetDescription(each));
  page += ".SH SETTINGS\n";
  for (const SettingSpec& spec : settingTable()) {
    page += roffItem(spec.key + '=' + spec.defaultValue,
                     settingHelp(spec) + " It takes " + settingRange(spec) + '.');
  }
  return page;
}

}  // namespace poolbench

#include "app/parser.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QFileInfo>

#include "app/terminal/output.h"
#include "core/compute/errors.h"
#include "core/compute/version.h"
#include "core/settings/setting_lookup.h"

namespace poolbench {
namespace {

std::vector<Option> withCommonOptions(const Command& command) {
  std::vector<Option> options = command.options;
  options.insert(options.end(), commonOptions().begin(), commonOptions().end());
  return options;
}

void declareOptions(CLI::App& parser, const Command& command) {
  constexpr int kHelpWidth = 70;
  parser.footer(wrapped(command.details, 100).toStdString());
  for (const Option& option : withCommonOptions(command)) {
    const std::string name = option.name.toStdString();
    std::string help = wrapped(option.help, kHelpWidth).toStdString();
    if (option.value.isEmpty()) {
      parser.add_flag(name)->description(help)->disable_flag_override();
      continue;
    }
    CLI::Option* declared = parser.add_option(name)->description(help)->required(option.required());
    if (!option.positional()) declared->type_name(option.value.toStdString());
    if (option.repeats()) declared->take_all();
    if (option.repeats() && option.positional()) declared->expected(1, -1)->allow_extra_args();
  }
}

void collectArguments(const CLI::App& parser, const Command& command, Arguments& arguments) {
  for (const Option& option : withCommonOptions(command)) {
    QStringList values;
    for (const std::string& value : parser.get_option(option.name.toStdString())->results()) {
      values << QString::fromStdString(value);
    }
    if (values.isEmpty()) continue;
    // An unset shell variable must not quietly mean the default.
    if (values.contains("") && option.value != "TEXT") throw InputError(option.name + " is empty.");
    if (values.size() > 1 && !option.repeats() && !option.value.isEmpty()) {
      throw InputError(option.name + " is given twice.");
    }
    arguments.add(option.name, values);
  }
}

/// A mistyped subcommand would otherwise be taken for a dataset.
void refuseUnknownSubcommand(const CLI::App& parser) {
  const CLI::results_t& given = parser.get_option("DATASET")->results();
  if (given.empty()) return;
  const QString word = QString::fromStdString(given.front());
  if (QFileInfo::exists(word)) return;
  QStringList names;
  for (const Command& command : commands()) names << command.name;
  if (word.contains('/')) throw InputError(QString("There is no dataset at %1.").arg(word));
  throw InputError(
      QString("\"%1\" is neither a dataset nor a subcommand. The nearest subcommand is %2.")
          .arg(word, nearestWord(word, names)));
}

}  // namespace

std::optional<ParsedCommand> parseCommandLine(int argc, char** argv) {
  CLI::App parser(windowCommand().summary.toStdString(), "poolbench");
  parser.set_version_flag("--version", "poolbench " + programVersion().toStdString());
  parser.require_subcommand(0, 1);
  declareOptions(parser, windowCommand());
  for (const Command& command : commands()) {
    declareOptions(
        *parser.add_subcommand(command.name.toStdString(), command.summary.toStdString()), command);
  }

  try {
    parser.parse(argc, argv);
  } catch (const CLI::Success& request) {
    parser.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuseUnknownSubcommand(parser);
    QString topic;
    for (const CLI::App* chosen : parser.get_subcommands())
      topic = QString::fromStdString(chosen->get_name() + ' ');
    throw InputError(QString("%1. See poolbench %2--help.").arg(error.what(), topic));
  }
  refuseUnknownSubcommand(parser);

  ParsedCommand parsed{&windowCommand()};
  collectArguments(parser, windowCommand(), parsed.arguments);
  for (const Command& command : commands()) {
    const CLI::App& own = *parser.get_subcommand(command.name.toStdString());
    if (!own.parsed()) continue;
    if (parsed.arguments.has("DATASET") || parsed.arguments.has("--sample")) {
      throw InputError(QString("The subcommand %1 must come first.").arg(command.name));
    }
    parsed.command = &command;
    collectArguments(own, command, parsed.arguments);
  }
  return parsed;
}

}  // namespace poolbench

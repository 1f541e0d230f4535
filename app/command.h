#pragma once

#include <QStringList>
#include <map>
#include <vector>

namespace poolbench {

class Invocation;

/// A `--flag`, an `--option VALUE`, or a positional argument, whose name is in capitals.
struct Option {
  enum Count { Optional, Required, Many, OneOrMore };

  QString name;
  /// The value's name in the help; empty for a flag. The shell completes it by this name.
  QString value;
  QString help;
  Count count = Optional;

  bool positional() const { return !name.startsWith('-'); }
  bool required() const { return count == Required || count == OneOrMore; }
  bool repeats() const { return count == Many || count == OneOrMore; }
};

/// What the user typed, by the name of each option.
class Arguments {
 public:
  void add(const QString& name, const QStringList& values) { values_[name] = values; }

  bool has(const QString& name) const { return values_.contains(name); }
  QStringList list(const QString& name) const;
  QString text(const QString& name) const { return list(name).value(0); }
  /// These throw InputError for anything but a number in the range.
  double number(const QString& name, double least, double most) const;
  int integer(const QString& name, int least, int most) const;

 private:
  std::map<QString, QStringList> values_;
};

/// The one declaration of a subcommand. The parser, the help, the manual page and the shell's
/// completion all derive from it.
struct Command {
  QString name;
  QString summary;
  QString details;
  std::vector<Option> options;
  /// Reports a failure by throwing.
  void (*run)(Invocation&) = nullptr;
  /// Whether it will draw, and so needs Qt's fonts and widgets.
  bool (*draws)(const Arguments&) = nullptr;
};

/// The options that every subcommand takes.
const std::vector<Option>& commonOptions();

/// The program without a subcommand.
const Command& windowCommand();
const std::vector<Command>& commands();

}  // namespace poolbench

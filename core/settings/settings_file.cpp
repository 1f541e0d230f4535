#include "core/settings/settings_file.h"

#include <toml++/toml.h>

#include <QDir>
#include <QFile>
#include <QTextStream>
#include <algorithm>
#include <set>
#include <sstream>

#include "core/compute/atomic_file.h"
#include "core/compute/errors.h"
#include "core/dataset/files.h"
#include "core/settings/presets.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/setting_value.h"

namespace poolbench {
namespace {

struct TomlEntry {
  QString key;
  const toml::node* node;
};

InputError errorAtLine(const QString& path, const toml::source_region& where,
                       const QString& cause) {
  return InputError(
      Text::tr("%1, line %2: %3").arg(path, QString::number(where.begin.line), cause));
}

toml::table parseTomlFile(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) {
    throw readError(path, file.errorString());
  }
  const QByteArray bytes = file.read(kMaxSettingsFileBytes + 1);
  if (bytes.size() > kMaxSettingsFileBytes) {
    throw InputError(Text::tr("%1 is no settings file: it is larger than 1 MiB.").arg(path));
  }
  if (bytes.trimmed().isEmpty()) throw InputError(Text::tr("%1 is empty.").arg(path));
  try {
    return toml::parse(QTextStream(bytes).readAll().toStdString());
  } catch (const toml::parse_error& error) {
    throw errorAtLine(path, error.source(),
                      Text::tr("%1. In TOML, text stands in straight quotes, decimals have a "
                               "point, and several values stand in [brackets].")
                          .arg(QString::fromUtf8(error.what())));
  }
}

void collectEntries(const toml::table& table, const QString& prefix,
                    std::vector<TomlEntry>& entries) {
  for (const auto& [name, node] : table) {
    const QString key = prefix + QString::fromStdString(std::string(name.str())).toLower();
    if (node.is_table()) {
      collectEntries(*node.as_table(), key + '.', entries);
    } else {
      entries.push_back({key, &node});
    }
  }
}

QString scalarText(const QString& key, const toml::node& node) {
  if (const auto* text = node.as_string()) return QString::fromStdString(text->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* whole = node.as_integer()) return QString::number(whole->get());
  if (const auto* number = node.as_floating_point()) return numberText(number->get());
  throw InputError(Text::tr("%1 takes text or a number, or one list of them.").arg(key));
}

QStringList entryValues(const TomlEntry& entry, const QDir& fileFolder) {
  const SettingSpec& spec = settingSpec(entry.key);
  QStringList values;
  if (const toml::array* list = entry.node->as_array()) {
    for (const toml::node& item : *list) values << scalarText(spec.key, item);
  } else {
    values << scalarText(spec.key, *entry.node);
  }
  for (QString& value : values) {
    const bool folder = spec.type == SettingType::Folder && !value.isEmpty() &&
                        !spec.words.contains(value, Qt::CaseInsensitive);
    if (folder) value = fileFolder.filePath(value);
  }
  return values;
}

QString tomlValue(const QString& value) {
  if (value == "true" || value == "false" || value == numberText(value.toDouble())) return value;
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(value.toStdString()),
                                 toml::format_flags::allow_unicode_strings);
  return QString::fromStdString(quoted.str());
}

/// Grouped by TOML table, each where the settings table first names it.
QStringList inTableOrder(const SettingValues& values) {
  const SettingValues none;
  QStringList keys = differingKeys({&values, &none});
  QStringList tables;
  for (const QString& key : keys) tables << key.section('.', 0, 0);
  std::ranges::stable_sort(
      keys, {}, [&](const QString& key) { return tables.indexOf(key.section('.', 0, 0)); });
  return keys;
}

}  // namespace

Sweep readSettingsFile(const QString& path, const QString& presetName) {
  const toml::table table = parseTomlFile(path);
  std::vector<TomlEntry> entries;
  collectEntries(table, {}, entries);
  std::ranges::sort(entries, {}, [](const TomlEntry& entry) {
    const toml::source_position& start = entry.node->source().begin;
    return std::tuple(entry.key != "preset", start.line, start.column);
  });

  Sweep sweep(presetName.isEmpty() ? Settings() : preset(presetName).settings);
  std::set<QString> seen;
  for (const TomlEntry& entry : entries) {
    try {
      if (!seen.insert(entry.key).second) {
        throw InputError(Text::tr("%1 is given twice.").arg(entry.key));
      }
      if (entry.key.endsWith(".preset")) {
        throw InputError(Text::tr("preset belongs above the first [table]."));
      }
      if (entry.key == "preset") {
        const QString name = scalarText(entry.key, *entry.node);
        const Preset& named = preset(name);
        if (presetName.isEmpty()) sweep = Sweep(named.settings);
      } else {
        sweep.set(entry.key, entryValues(entry, QFileInfo(path).absoluteDir()));
      }
    } catch (const InputError& error) {
      throw errorAtLine(path, entry.node->source(), error.message());
    }
  }
  return sweep;
}

QString toToml(const SettingValues& values) {
  QString text;
  QString table;
  for (const QString& key : inTableOrder(values)) {
    if (table != key.section('.', 0, 0)) {
      table = key.section('.', 0, 0);
      text += QString(text.isEmpty() ? "[%1]\n" : "\n[%1]\n").arg(table);
    }
    text += key.section('.', 1) + " = " + tomlValue(values.at(key)) + '\n';
  }
  return text;
}

// Dotted keys, since tables could not keep the order of the axes.
QString toToml(const Sweep& sweep) {
  SettingValues fixed = sweep.base().values();
  if (sweep.axes().empty()) return toToml(fixed);
  QString text;
  for (const SweepAxis& axis : sweep.axes()) {
    QStringList values;
    for (const QString& value : axis.values) values << tomlValue(value);
    text += axis.key + " = [" + values.join(", ") + "]\n";
    fixed.erase(axis.key);
  }
  text += '\n';
  for (const QString& key : inTableOrder(fixed)) {
    text += key + " = " + tomlValue(fixed.at(key)) + '\n';
  }
  return text;
}

void writeSettingsFile(const QString& path, const Sweep& sweep) {
  writeAtomically(path, toToml(sweep).toUtf8());
}

}  // namespace poolbench

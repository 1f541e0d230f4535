#pragma once

#include <QStringList>
#include <vector>

namespace poolbench {

enum class SettingType {
  Integer,
  Number,
  Flag,
  Choice,
  Integers,  ///< Joined by `+`.
  Choices,   ///< Joined by `+`.
  Layout,
  Layouts,  ///< Joined by `/`.
  Folder,
};

/// The first step whose result a setting changes, in the order that the data flows.
enum class Step {
  Image,
  Descriptors,
  Vocabulary,
  Encoding,
  Pooling,
  Normalization,
  Classifier,
  Protocol
};

/// The one declaration of a setting. The form, the flags, the TOML reader, validation, cache keys
/// and the reference page all derive from it.
struct SettingSpec {
  QString key;
  Step step;
  SettingType type;
  QString defaultValue;  ///< The `quick` preset is these defaults.
  const char* label;     ///< Translated in the context "Settings".
  const char* help;      ///< Likewise.
  /// A choice's values, or words such as `auto` that stand in for a whole value of another type.
  QStringList words{};
  double minimum = 0;
  double maximum = 0;
  bool advanced = false;  ///< A form may fold it away.
};

const std::vector<SettingSpec>& settingTable();

}  // namespace poolbench

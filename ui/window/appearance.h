#pragma once

#include <QString>
#include <vector>

#include "ui/common/theme.h"

namespace poolbench {

struct Language {
  QString code;
  QString name;  ///< In the language itself.
};

const std::vector<Language>& languages();

/// The user's choice of language and palette.
struct Appearance {
  QString language{};  ///< A code, or empty to follow the system.
  Theme theme = Theme::System;

  static Appearance remembered();
  void remember() const;
  /// To widgets that are made from now on, Qt's own dialogs included.
  void apply() const;
};

}  // namespace poolbench

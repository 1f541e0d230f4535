#pragma once

#include <QString>

// Texts that derive from the declarations of the subcommands and of the settings.
namespace poolbench {

/// In roff.
QString manualPage();
QString bashCompletion();
/// In Markdown.
QString settingsPage();

}  // namespace poolbench

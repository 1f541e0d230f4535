#include "ui/window/appearance.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace poolbench {

const std::vector<Language>& languages() {
  static const std::vector<Language> all{{"en", "English"}, {"zh_CN", "简体中文"}};
  return all;
}

Appearance Appearance::remembered() {
  const QSettings settings;
  return {settings.value("language").toString(),
          static_cast<Theme>(settings.value("theme").toInt())};
}

void Appearance::remember() const {
  QSettings settings;
  settings.setValue("language", language);
  settings.setValue("theme", static_cast<int>(theme));
}

void Appearance::apply() const {
  applyTheme(theme);
  QCoreApplication* application = QCoreApplication::instance();
  qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
  const auto install = [&](const QString& catalogue, const QString& folder) {
    auto* translator = new QTranslator(application);
    return translator->load(catalogue + '_' + locale.name(), folder) &&
           QCoreApplication::installTranslator(translator);
  };
  // Qt's dialogs follow only where the rest does, so that no window mixes two languages.
  if (install("poolbench", ":/translations")) {
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  }
}

}  // namespace poolbench

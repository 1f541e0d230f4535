#include "ui/common/file_dialogs.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace poolbench {
namespace {

QString chosenPath(QFileDialog& dialog, const QString& suggestedName = {}) {
  dialog.setDirectory(QSettings().value("dialogFolder", QDir::currentPath()).toString());
  if (!suggestedName.isEmpty()) dialog.selectFile(suggestedName);
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  QSettings().setValue("dialogFolder", QFileInfo(path).absolutePath());
  return path;
}

}  // namespace

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QStringList& filters) {
  QFileDialog dialog(parent, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  const auto followFilter = [&dialog](const QString& filter) {
    dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
  };
  followFilter(filters.value(0));
  QObject::connect(&dialog, &QFileDialog::filterSelected, followFilter);
  return chosenPath(dialog, suggestedName);
}

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters) {
  QFileDialog dialog(parent, title);
  dialog.setFileMode(QFileDialog::ExistingFile);
  dialog.setNameFilters(filters);
  return chosenPath(dialog);
}

QString askFolder(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title);
  dialog.setFileMode(QFileDialog::Directory);
  dialog.setOption(QFileDialog::ShowDirsOnly);
  return chosenPath(dialog);
}

void acceptAsCopy(QDropEvent& event) {
  event.setDropAction(Qt::CopyAction);
  event.accept();
}

}  // namespace poolbench

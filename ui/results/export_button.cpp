#include "ui/results/export_button.h"

#include <QMenu>

#include "core/compute/errors.h"
#include "core/report/table_formats.h"
#include "ui/common/figure.h"
#include "ui/common/file_dialogs.h"
#include "ui/plots/chart_export.h"

namespace poolbench {

ExportButton::ExportButton(Session& session, QWidget* parent)
    : QPushButton(tr("Export"), parent), session_(session) {
  setMenu(new QMenu(this));
}

QAction* ExportButton::addTable(const QString& text, const QString& name,
                                const std::function<Table()>& table) {
  const QStringList filters{tr("CSV (*.csv)"), tr("Markdown (*.md)"), tr("LaTeX (*.tex)"),
                            tr("Aligned text (*.txt)")};
  return addEntry(text, name, filters, [this, table](const QString& path) {
    // The session's own, so that the file is finished even if this view goes.
    auto* writing = new Task(session_.limits(), &session_);
    connect(writing, &Task::failed, &session_, &Session::reportError);
    connect(writing, &Task::failed, writing, &QObject::deleteLater);
    writing->start([path, rows = table()](const Job&) { saveTable(path, rows); },
                   [session = &session_, writing, path] {
                     session->reportStatus(tr("Saved %1").arg(path));
                     writing->deleteLater();
                   });
  });
}

QAction* ExportButton::addChart(const QString& text, const QString& name,
                                const std::function<Chart()>& chart) {
  return addFigure(text, name, [chart](const QString& path) { saveChart(path, chart()); });
}

QAction* ExportButton::addFigure(const QString& text, const QString& name,
                                 const std::function<void(const QString&)>& save) {
  return addEntry(text, name, figureFilters(), [this, save](const QString& path) {
    try {
      save(path);
      session_.reportStatus(tr("Saved %1").arg(path));
    } catch (const Error& error) {
      session_.reportError(error.message());
    }
  });
}

QAction* ExportButton::addEntry(const QString& text, const QString& name,
                                const QStringList& filters,
                                const std::function<void(const QString&)>& save) {
  QAction* action = menu()->addAction(text, this, [this, name, filters, save] {
    const QString path = askSavePath(this, tr("Export"), name, filters);
    if (!path.isEmpty()) save(path);
  });
  action->setObjectName(name);
  return action;
}

}  // namespace poolbench

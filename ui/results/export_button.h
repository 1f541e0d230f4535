#pragma once

#include <QPushButton>
#include <functional>

#include "core/report/chart.h"
#include "core/report/table.h"
#include "ui/common/session.h"

namespace poolbench {

/// A menu of what a view can save. `name` is the suggested file name, and the action's object name.
class ExportButton : public QPushButton {
  Q_OBJECT

 public:
  explicit ExportButton(Session& session, QWidget* parent = nullptr);

  QAction* addTable(const QString& text, const QString& name, const std::function<Table()>& table);
  QAction* addChart(const QString& text, const QString& name, const std::function<Chart()>& chart);
  /// `save` writes SVG, PDF or PNG to the path that it is given.
  QAction* addFigure(const QString& text, const QString& name,
                     const std::function<void(const QString&)>& save);
  /// `save` reports its own failures.
  QAction* addEntry(const QString& text, const QString& name, const QStringList& filters,
                    const std::function<void(const QString&)>& save);

 private:
  Session& session_;
};

}  // namespace poolbench

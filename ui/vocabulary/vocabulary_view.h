#pragma once

#include <QWidget>

#include "ui/vocabulary/word_panel.h"

class QComboBox;
class QPushButton;
class QStackedLayout;
class QTabWidget;

namespace poolbench {

class EmptyState;
class ReportTableView;

/// The words that the editor's settings learn on the open dataset, and how they were selected.
class VocabularyView : public QWidget {
  Q_OBJECT

 public:
  explicit VocabularyView(Session& session, QWidget* parent = nullptr);

 private:
  QWidget* makeContent();
  void reset();
  void measure();
  void display(const std::shared_ptr<const MeasuredVocabulary>& vocabulary);
  void markIfStale();

  Session& session_;
  Task measuring_;
  std::shared_ptr<const MeasuredVocabulary> vocabulary_;
  Settings measuredSettings_;
  QStackedLayout* pages_;
  EmptyState* empty_;
  QPushButton* start_;
  QPushButton* openDataset_;
  QComboBox* channel_;
  QSpinBox* split_;
  QLabel* state_;
  ExportButton* exports_;
  QAction* passExport_ = nullptr;
  QTabWidget* tabs_;
  ReportTableView* words_;
  WordPanel* word_ = nullptr;
  ReportTableView* passes_;
  ChartView* pass_;
};

}  // namespace poolbench

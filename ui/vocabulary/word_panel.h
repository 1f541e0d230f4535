#pragma once

#include <QWidget>

#include "core/experiment/vocabulary_report.h"
#include "ui/common/session.h"

class QLabel;
class QSpinBox;

namespace poolbench {

class ChartView;
class ExportButton;
class FramedPicture;
class PictureList;

/// A report, and what it was measured on.
struct MeasuredVocabulary {
  Experiment experiment;
  int split = 0;
  int channel = 0;
  VocabularyReport report;
};

/// One word: its nearest patches, its chi-square by class, and where it fires in an image.
class WordPanel : public QWidget {
  Q_OBJECT

 public:
  WordPanel(Session& session, ExportButton& exports, QWidget* parent = nullptr);

  void setWord(std::shared_ptr<const MeasuredVocabulary> vocabulary, int word);

 private:
  void locate();

  Session& session_;
  Task locating_;
  std::shared_ptr<const MeasuredVocabulary> vocabulary_;
  int word_ = 0;
  QLabel* title_;
  PictureList* patches_;
  ChartView* classes_;
  QSpinBox* image_;
  FramedPicture* picture_;
  QLabel* found_;
};

}  // namespace poolbench

#pragma once

#include <QWidget>

#include "core/report/table.h"
#include "ui/models/model_holder.h"

class QAction;
class QLabel;
class QPushButton;
class QStackedLayout;

namespace poolbench {

class ContributionPanel;
class EmptyState;
class PictureList;

/// Trains, opens, saves and grows a model, and classifies the images that are dropped on it.
class ModelsView : public QWidget {
  Q_OBJECT

 public:
  explicit ModelsView(Session& session, QWidget* parent = nullptr);

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  QLayout* makeTools();
  void describe();
  void train();
  void open(const QString& path);
  void classify(const QStringList& paths);
  void list(std::shared_ptr<const Dataset> images, std::vector<Prediction> predictions);
  void explain(int image);
  Table predictionTable() const;

  Session& session_;
  ModelHolder& holder_;
  Task classifying_;
  Task explaining_;
  QStringList paths_;
  std::shared_ptr<const Dataset> images_;
  std::vector<Prediction> predictions_;
  QStackedLayout* pages_;
  EmptyState* empty_;
  QLabel* title_;
  QLabel* summary_;
  PictureList* pictures_;
  ContributionPanel* contributions_;
  QPushButton* train_ = nullptr;
  QPushButton* trainFirst_ = nullptr;
  QPushButton* open_ = nullptr;
  QPushButton* export_ = nullptr;
  QAction* vectors_ = nullptr;
  QList<QPushButton*> needModel_;
};

}  // namespace poolbench
